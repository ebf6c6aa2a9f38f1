import { type Context, DT } from '@splodge/kernel';
import { distance, type Vec2 } from '@splodge/math';
import type { DiscoveriesState, Sighting } from './state';

/** Stands for any length of time, or any distance. */
export const ANY: number = Number.POSITIVE_INFINITY;

/** The latest sighting under each name, so that an effect can be traced to what came just before it. */
export class Memory {
  constructor(
    private readonly context: Context<DiscoveriesState>,
    private readonly part: 'used' | 'notes',
  ) {}

  note(name: string, { x, y }: Readonly<Vec2>, owner = 0): void {
    const sightings = this.context.state[this.part];
    sightings[name] ??= { step: 0, x, y, owner };
    const sighting = sightings[name];
    sighting.step = this.context.clock.step;
    sighting.x = x;
    sighting.y = y;
    sighting.owner = owner;
  }

  /** The sighting, if it is at most so many seconds old. */
  within(name: string, seconds: number): Readonly<Sighting> | undefined {
    const sighting = this.context.state[this.part][name];
    return sighting && this.ageOf(sighting) <= seconds ? sighting : undefined;
  }

  /** Whether it was also at most `reach` cells from a place. */
  near(name: string, seconds: number, place: Readonly<Vec2>, reach: number): boolean {
    const sighting = this.within(name, seconds);
    return sighting !== undefined && distance(sighting, place) <= reach;
  }

  /** Seconds. */
  ageOf({ step }: Readonly<Sighting>): number {
    return (this.context.clock.step - step) * DT;
  }
}
