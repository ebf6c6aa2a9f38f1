import { type Context, cellAt, Look, type ThingReport } from '@splodge/kernel';
import { distance, hypot, type Vec2 } from '@splodge/math';
import type { Bodies, Body, bodies } from '@splodge/plugin-bodies';
import type { Animal, Creatures, creatures } from '@splodge/plugin-creatures';
import type { Heat, heat } from '@splodge/plugin-heat';
import type { Material, Paper, Pigment, paper } from '@splodge/plugin-paper';

const NONE: readonly never[] = [];
/** Units of damp pigment, and cells' depth of wet goop, that are paint to go through, and not a print. */
const WET_COLOUR = 0.1;
const PUDDLE = 0.3;

export const speedOf = ({ vx, vy }: { vx: number; vy: number }): number => hypot(vx, vy);

/** What can be read of the page, through whichever plugins are loaded. It changes nothing. */
export class PageReader {
  readonly bodies: Bodies | undefined;
  readonly paper: Paper | undefined;
  readonly heat: Heat | undefined;
  private readonly creatures: Creatures | undefined;

  constructor(private readonly context: Context) {
    this.bodies = context.optional<typeof bodies>('bodies');
    this.paper = context.optional<typeof paper>('paper');
    this.heat = context.optional<typeof heat>('heat');
    this.creatures = context.optional<typeof creatures>('creatures');
  }

  get things(): readonly Body[] {
    return this.bodies?.all() ?? NONE;
  }

  get animals(): readonly Animal[] {
    return this.creatures?.animals ?? NONE;
  }

  /** The loose thing or the animal that an event names. */
  named(id: string): Body | Animal | undefined {
    for (const animal of this.animals) if (animal.id === id) return animal;
    for (const thing of this.things) if (thing.id === id) return thing;
    return undefined;
  }

  owning(owner: number): Body | Animal | undefined {
    for (const animal of this.animals) if (animal.owner === owner) return animal;
    for (const thing of this.things) if (thing.owner === owner) return thing;
    return undefined;
  }

  /** Whether an animal in this role is `doing` that, within `reach` cells of a place. Only for a glance. */
  isDoingNear(role: string, doing: string, place: Readonly<Vec2>, reach: number): boolean {
    const near = this.animals.filter(
      (animal) => this.context.countsAs(animal, role) && distance(animal, place) <= reach,
    );
    return this.isAnyDoing(near, doing);
  }

  /** The material of one layer of the sheet at a point, if there is any there. */
  lyingAt(layer: 'goop' | 'dust', x: number, y: number): Material | undefined {
    return this.paper?.materialAt(cellAt(x, y), layer);
  }

  /** Cells' depth of standing water, or of goop that has not set. */
  wetAt(layer: 'water' | 'goop', x: number, y: number): number {
    const cell = cellAt(x, y);
    return (layer === 'water' ? this.paper?.waterAt(cell) : this.paper?.softGoopAt(cell)) ?? 0;
  }

  /** Whether there is colour at a point that a ball or a paw would pick up, in goop or on damp paper. */
  isWetPaintAt(x: number, y: number): boolean {
    const damp = this.paper?.dampPigmentAt(cellAt(x, y)) ?? 0;
    return damp > WET_COLOUR || this.wetAt('goop', x, y) > PUDDLE;
  }

  /** Whether one of these is `doing` that. */
  isAnyDoing(animals: readonly Animal[], doing: string): boolean {
    return animals.some((animal) => this.creatures?.doingOf(animal) === doing);
  }

  /** How much of one of the five pigments is at a point, wet or dry. */
  pigmentAt(pigment: Pigment, x: number, y: number): number {
    return this.paper?.pigmentAt(cellAt(x, y), pigment) ?? 0;
  }

  /** Every thing's own report. It allocates, so ask only to confirm what is already likely. */
  report(): ThingReport[] {
    return this.look(true).things;
  }

  /** One of the whole page's readings. It measures the sheet, so ask rarely. */
  reading<Reading>(name: string): Reading | undefined {
    return this.look(false).readings[name] as Reading | undefined;
  }

  private look(onlyThings: boolean): Look {
    const look = new Look(undefined, onlyThings);
    this.context.hooks.look.call(look);
    return look;
  }
}
