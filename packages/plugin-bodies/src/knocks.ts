import { type Contact, type Context, SyncHook } from '@splodge/kernel';
import type { BodiesHooks, Body, Bump } from './body';
import { bumpImpulse, giveOf, pairBounce, speedAlong, strike } from './bump';
import { leansOn } from './propping';
import type { Roster } from './roster';
import type { Touch } from './touch';

/** kg·cells²/s² of a knock as loud as a bang: a hammer's blow, a little muffled. */
const BANG = 240_000;
/** Cells/s. A slower meeting makes no sound. */
const SLOWEST_HEARD = 12;
/** More knocks than this in one step would only be noise. */
const MOST_HEARD = 6;

/** Ears hear ratios, so a marble is still heard beside a football: (E / bang)^¼. */
function loudnessOf(energy: number): number {
  return Math.min(1, Math.sqrt(Math.sqrt(energy / BANG)));
}

/** Deals the bumps, and makes them heard. */
export class Knocks {
  readonly hooks: Pick<BodiesHooks, 'bump'> = Object.freeze({
    bump: new SyncHook<[Bump]>(['bump']),
  });
  private heard = 0;

  constructor(
    private readonly context: Context,
    private readonly roster: Roster,
  ) {}

  /** Call it as each step ends, so that the count never lasts into a save. */
  hush(): void {
    this.heard = 0;
  }

  between(body: Body, other: Body, touch: Touch): void {
    const { nx, ny, armA, armB } = touch;
    const closing = speedAlong(other, nx, ny, armB) - speedAlong(body, nx, ny, armA);
    const give = giveOf(body, armA) + giveOf(other, armB);
    if (closing <= 0 || give === 0) return;
    if (leansOn(body, other, closing)) {
      strike(body, nx, ny, armA, closing / giveOf(body, armA));
      return;
    }
    const bounce = pairBounce(body.bounce, other.bounce, closing);
    const impulse = bumpImpulse(closing, bounce, give);
    const dealt = this.deal({ body, other, foot: undefined, nx, ny, closing, impulse }, armA);
    strike(other, nx, ny, armB, -dealt);
    if (this.heard++ < MOST_HEARD) this.hear(body.mass < other.mass ? body : other, closing);
  }

  byFoot(body: Body, foot: Contact, touch: Touch, closing: number, impulse: number): void {
    const { nx, ny, armA } = touch;
    this.deal({ body, other: undefined, foot, nx, ny, closing, impulse }, armA);
  }

  hear(body: Body, speed: number): void {
    if (speed < SLOWEST_HEARD) return;
    const voice = this.roster.kindOf(body)?.voice ?? '';
    const loudness = loudnessOf(0.5 * body.mass * speed * speed);
    this.context.sound(voice, body.x, body.y, loudness, body.owner);
  }

  /** Returns the impulse that the listeners have left. */
  private deal(bump: Bump, arm: number): number {
    this.hooks.bump.call(bump);
    strike(bump.body, bump.nx, bump.ny, arm, bump.impulse);
    return bump.impulse;
  }
}
