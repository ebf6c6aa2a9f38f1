import {
  cellAt,
  cellIndex,
  columnOf,
  NO_CELL,
  rowOf,
  TILE,
  TILE_COUNT,
  TILES_ACROSS,
} from '@splodge/kernel';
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
const TILES_DOWN = TILE_COUNT / TILES_ACROSS;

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
  /** For each place in the paper's palette, whether this search is for it. */
  private readonly wanted = new Uint8Array(256);
  /** Cells to the nearest find of this search, or its reach while there is none. */
  private nearest = 0;
  private sight = 0;

  constructor(
    private readonly kitchen: Kitchen,
    private readonly diet: Diet,
  ) {
    this.avoids = kitchen.paper.tracesNamed(['inedible', ...diet.avoids]);
  }

  look(
    from: Readonly<Vec2>,
    reach: number,
    notices = isFit,
    sight = reach,
  ): Readonly<Find> | undefined {
    this.sight = sight;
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
        if (!part || this.spoilersAt(cell, isFit) !== 0) continue;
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

  /** It goes out from the middle in square rings of tiles, so a near find ends it early. */
  private searchSheet(from: Readonly<Vec2>, stride: number, notices: Notices): void {
    const { paper, heaps } = this.kitchen;
    const mayDrink = this.diet.eats.drink !== undefined && paper.sheet.water.isAwake;
    if (!this.listWanted() && !mayDrink) return;
    heaps.forget();
    const [middleX, middleY] = [Math.floor(from.x / TILE), Math.floor(from.y / TILE)];
    for (let ring = 0; (ring - 1) * TILE < this.nearest; ring++) {
      const bottom = Math.min(TILES_DOWN - 1, middleY + ring);
      for (let row = Math.max(0, middleY - ring); row <= bottom; row++) {
        const skip = Math.abs(row - middleY) === ring ? 1 : 2 * ring;
        for (let column = middleX - ring; column <= middleX + ring; column += skip)
          if (column >= 0 && column < TILES_ACROSS)
            this.searchTile(row * TILES_ACROSS + column, from, stride, notices);
      }
    }
  }

  /** Says whether the page has ever had anything that suits it. */
  private listWanted(): boolean {
    const { materials } = this.kitchen.paper;
    const { dish, wanted } = this;
    wanted.fill(0);
    dish.celsius = 0;
    for (let place = 1; place < materials.used.length; place++) {
      const material = materials.at(place);
      if (!material.food) continue;
      DISHES.ofMaterial(dish, material);
      wanted[place] = Number(this.suits(dish));
    }
    return wanted.includes(1);
  }

  private searchTile(tile: number, from: Readonly<Vec2>, stride: number, notices: Notices): void {
    const { water, goop, dust, goopMaterial, dustMaterial, traces } = this.kitchen.paper.sheet;
    const { dish, wanted } = this;
    const mayDrink = this.diet.eats.drink !== undefined && water.awake[tile] !== 0;
    // A tile that has never been written to is empty.
    if (!(mayDrink || goop.stamps[tile] || dust.stamps[tile])) return;
    const left = columnOf(water.tileStart(tile));
    const top = rowOf(water.tileStart(tile));
    const isInSight = hypot(left + TILE / 2 - from.x, top + TILE / 2 - from.y) < this.sight + TILE;
    if (!isInSight && !mayDrink) return;
    for (let y = top + 1; y < top + TILE; y += stride) {
      for (let x = left + 1; x < left + TILE; x += stride) {
        // Materials are bytes, so they are far quicker to look through than amounts.
        const cell = cellIndex(x, y);
        // On a page that has been played on, nearly all food is spoilt.
        if (notices === isFit && traces.data[cell] & this.avoids) continue;
        const mayEat =
          isInSight &&
          ((wanted[goopMaterial.data[cell]] && goop.data[cell]) ||
            (wanted[dustMaterial.data[cell]] && dust.data[cell]));
        if (!mayEat && !(mayDrink && water.data[cell])) continue;
        const far = hypot(x + 0.5 - from.x, y + 0.5 - from.y);
        if (far >= this.nearest || !this.read(cell, A_SMEAR) || !notices(dish, far)) continue;
        dish.spoiltBy = this.spoilersAt(cell, notices);
        this.keep(far, notices);
      }
    }
  }

  private keep(far: number, notices: Notices): boolean {
    if (!notices(this.dish, far)) return false;
    this.nearest = far;
    Object.assign(this.best, this.dish);
    return true;
  }

  private spoilersAt(cell: number, notices: Notices): Traces {
    const { paper, heaps } = this.kitchen;
    const { avoids } = this;
    // One that wants only what is fit need not know all that is wrong with it.
    const enough = notices === isFit ? avoids : 0;
    return paper.mixtureAt(cell).traces & avoids || heaps.tracesAt(cell, enough) & avoids;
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
