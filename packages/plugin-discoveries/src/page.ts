import { type Context, isOnPage, Look, PAGE_WIDTH, type ThingReport } from '@splodge/kernel';
import { distance, hypot, type Vec2 } from '@splodge/math';
import type { Bodies, Body, bodies } from '@splodge/plugin-bodies';
import type { Animal, Creatures, creatures } from '@splodge/plugin-creatures';
import type { Heat, heat } from '@splodge/plugin-heat';
import type { Material, Paper, paper } from '@splodge/plugin-paper';

const NONE: readonly never[] = [];

export const speedOf = ({ vx, vy }: { vx: number; vy: number }): number => hypot(vx, vy);

/** -1 off the page. */
function cellAt(x: number, y: number): number {
  return isOnPage(x, y) ? Math.floor(y) * PAGE_WIDTH + Math.floor(x) : -1;
}

/** What can be read of the page, through whichever plugins are loaded. It changes nothing. */
export class Page {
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

  /** Whether an animal in this role is going at least so fast, within `reach` cells of a place. */
  isRushing(role: string, speed: number, place: Readonly<Vec2>, reach: number): boolean {
    for (const animal of this.animals) {
      if (speedOf(animal) < speed || distance(animal, place) > reach) continue;
      if (this.context.countsAs(animal, role)) return true;
    }
    return false;
  }

  /** The material of one layer of the sheet at a point, if there is any there. */
  lyingAt(layer: 'goop' | 'dust', x: number, y: number): Material | undefined {
    const { paper } = this;
    const cell = cellAt(x, y);
    if (!paper || cell < 0 || paper.sheet[layer].data[cell] <= 0) return undefined;
    const places = layer === 'goop' ? paper.sheet.goopMaterial : paper.sheet.dustMaterial;
    return paper.materials.at(places.data[cell]);
  }

  /** Cells' depth of standing water, or of goop that has not set. */
  wetAt(layer: 'water' | 'goop', x: number, y: number): number {
    const { paper } = this;
    const cell = cellAt(x, y);
    if (!paper || cell < 0) return 0;
    const { water, goop, film, set } = paper.sheet;
    const wet = layer === 'water' ? water.data[cell] : goop.data[cell] - set.data[cell];
    const all = water.data[cell] + goop.data[cell] + film.data[cell];
    return wet > 0 ? (paper.depthAt(cell) * wet) / all : 0;
  }

  /** How much of one of the five pigments is at a point, wet or dry. */
  pigmentAt(pigment: number, x: number, y: number): number {
    const cell = cellAt(x, y);
    if (!this.paper || cell < 0) return 0;
    const { wash, settled, dried, tint } = this.paper.sheet;
    const wet = wash[pigment].data[cell] + tint[pigment].data[cell];
    return wet + settled[pigment].data[cell] + dried[pigment].data[cell];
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
