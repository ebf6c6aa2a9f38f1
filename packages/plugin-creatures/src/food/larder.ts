import { cellAt, columnOf, NO_CELL, rowOf, TILE, TILE_COUNT } from '@splodge/kernel';
import { distance, hypot, type Vec2 } from '@splodge/math';
import type { Heat } from '@splodge/plugin-heat';
import type { Paper, Traces } from '@splodge/plugin-paper';
import type { Diet, Dish, Find, FoodSource, Larder, Mouth, Notices } from './diet';
import { DISHES } from './dishes';
import type { Heaps } from './heaps';

const DOOR = 'eaten';
/** °C. Warmer than a bath. */
const TOO_HOT = 45;
/** Cells deep. Less than this is not worth going for. */
const A_SMEAR = 0.08;
/** Cells between the places that a search tries, and the reach below which it tries twice as many. */
const STRIDE = 4;
const CLOSE = 30;

type Part = 'goop' | 'dust' | 'water';

/** What all larders share. */
export interface Kitchen {
  readonly paper: Paper;
  readonly heat: Heat | undefined;
  readonly heaps: Heaps;
  readonly sources: readonly FoodSource[];
}

export const EMPTY_LARDER: Larder = { look: () => undefined, bite: () => 0 };

const isFit: Notices = ({ spoiltBy }) => spoiltBy === 0;

export class StockedLarder implements Larder {
  private readonly avoids: Traces;
  private readonly dish: Find = { ...DISHES.create(), spoiltBy: 0 };
  private readonly best: Find = { ...this.dish };
  private readonly uptake = { water: 0, goop: 0, dust: 0, colour: 0 };
  /** Cells to the nearest find of this search, or its reach while there is none. */
  private nearest = 0;

  constructor(
    private readonly kitchen: Kitchen,
    private readonly diet: Diet,
  ) {
    this.avoids = kitchen.paper.tracesNamed(['inedible', ...diet.avoids]);
  }

  look(from: Readonly<Vec2>, reach: number, notices = isFit): Readonly<Find> | undefined {
    this.searchSources(from, reach, notices);
    this.searchSheet(from, reach < CLOSE ? STRIDE / 2 : STRIDE, notices);
    return this.nearest < reach ? this.best : undefined;
  }

  bite(at: Readonly<Vec2>, { radius, share, volume }: Mouth): number {
    const { paper, heaps } = this.kitchen;
    const { uptake } = this;
    let eaten = this.searchSources(at, radius, isFit)?.take(this.best, volume, DOOR) ?? 0;
    heaps.forget();
    for (let dy = -Math.floor(radius); dy <= radius; dy++) {
      for (let dx = -Math.floor(radius); dx <= radius; dx++) {
        const cell = hypot(dx, dy) <= radius ? cellAt(at.x + dx, at.y + dy) : NO_CELL;
        const part = cell === NO_CELL ? undefined : this.read(cell, 0);
        if (!part || this.spoilersAt(cell) !== 0) continue;
        uptake.water = uptake.goop = uptake.dust = 0;
        uptake[part] = share;
        uptake.colour = uptake.water;
        // What has set must be softened before it lifts.
        if (part === 'goop') paper.melt(cell, share * paper.setGoopAt(cell));
        eaten += paper.consume(cell, uptake, DOOR);
      }
    }
    return eaten;
  }

  /** Starts a search. Returns the source of the nearest dish that is noticed. */
  private searchSources(
    from: Readonly<Vec2>,
    reach: number,
    notices: Notices,
  ): FoodSource | undefined {
    const { dish } = this;
    let nearest: FoodSource | undefined;
    this.nearest = reach;
    for (const source of this.kitchen.sources) {
      source.offer((offered) => {
        const far = distance(from, offered) - offered.radius;
        if (far >= this.nearest || !this.suits(offered)) return;
        Object.assign(dish, offered).spoiltBy = 0;
        if (!notices(dish, far)) return;
        dish.spoiltBy = source.tracesOf(offered) & this.avoids;
        if (this.keep(far, notices)) nearest = source;
      }, from);
    }
    return nearest;
  }

  private searchSheet(from: Readonly<Vec2>, stride: number, notices: Notices): void {
    const { paper, heaps } = this.kitchen;
    const { water, goop, dust } = paper.sheet;
    const { dish } = this;
    heaps.forget();
    for (let tile = 0; tile < TILE_COUNT; tile++) {
      // A tile that has never been written to is empty.
      if (!(water.stamps[tile] || goop.stamps[tile] || dust.stamps[tile])) continue;
      const left = columnOf(water.tileStart(tile));
      const top = rowOf(water.tileStart(tile));
      if (hypot(left + TILE / 2 - from.x, top + TILE / 2 - from.y) > this.nearest + TILE) continue;
      for (let y = top + 1.5; y < top + TILE; y += stride) {
        for (let x = left + 1.5; x < left + TILE; x += stride) {
          const cell = cellAt(x, y);
          if ((water.data[cell] | goop.data[cell] | dust.data[cell]) === 0) continue;
          const far = hypot(x - from.x, y - from.y);
          if (far >= this.nearest || !this.read(cell, A_SMEAR) || !notices(dish, far)) continue;
          dish.spoiltBy = this.spoilersAt(cell);
          this.keep(far, notices);
        }
      }
    }
  }

  private keep(far: number, notices: Notices): boolean {
    if (!notices(this.dish, far)) return false;
    this.nearest = far;
    Object.assign(this.best, this.dish);
    return true;
  }

  private spoilersAt(cell: number): Traces {
    const { paper, heaps } = this.kitchen;
    return paper.mixtureAt(cell).traces & this.avoids || heaps.tracesAt(cell) & this.avoids;
  }

  /** Makes `dish` of the first part of a cell that suits it, and says which that was. */
  private read(cell: number, deeperThan: number): Part | undefined {
    const { paper, heat } = this.kitchen;
    const { dish } = this;
    dish.x = columnOf(cell) + 0.5;
    dish.y = rowOf(cell) + 0.5;
    dish.radius = dish.owner = dish.spoiltBy = 0;
    dish.celsius = heat?.temperatureAt(dish.x, dish.y) ?? 0;
    if (this.readSolid(cell, 'goop', deeperThan)) return 'goop';
    if (this.readSolid(cell, 'dust', deeperThan)) return 'dust';
    const water = paper.waterAt(cell);
    if (water <= deeperThan || this.diet.eats.drink === undefined) return undefined;
    DISHES.ofDrink(dish, paper.mixtureAt(cell), water + paper.soakedAt(cell));
    return this.suits(dish) ? 'water' : undefined;
  }

  private readSolid(cell: number, form: 'goop' | 'dust', deeperThan: number): boolean {
    const material = this.kitchen.paper.materialAt(cell, form, deeperThan);
    if (!material?.food) return false;
    DISHES.ofMaterial(this.dish, material);
    return this.suits(this.dish);
  }

  private suits({ texture, food, sweet, sour, celsius }: Readonly<Dish>): boolean {
    const { eats, sweetest = 1, sourest = Number.POSITIVE_INFINITY } = this.diet;
    const least = eats[texture];
    if (least === undefined) return false;
    return food >= least && sweet <= sweetest && sour <= sourest && celsius <= TOO_HOT;
  }
}
