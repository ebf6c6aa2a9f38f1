import {
  cellAt,
  cellIndex,
  columnOf,
  DT,
  NO_CELL,
  rowOf,
  SQUARES_ACROSS,
  TILE_COUNT,
} from '@splodge/kernel';
import { cos, lerp, sin, speckle, TAU } from '@splodge/math';
import { squareIn } from '../flow/passes';
import { isTurn, tilesDue } from '../flow/turns';
import type { Internals } from '../internals';
import { SETTLED } from '../kernels/constants';
import { ONE, PIGMENTS, portion, SLOT } from '../loads/load';
import type { Material } from '../materials/material';

/** Steps between a star's turns. Dust dissolves no more often, so no grain is missed. */
const PERIOD = 16;
/** Dust with this much `salt` makes stars. */
const SALTY = 0.3;
/** Salt that lies on goop as deep as this is not on the wash. */
const HIDDEN = 0.1 * ONE;
/** The turns in which a star grows to its full size, and those for which it then holds the colour off. */
const GROWING = 16;
const LIFETIME = 60;
/** Cells from the middle to the tips, for the smallest star and the largest. Tuned by eye. */
const SMALLEST = 3;
const LARGEST = 11;
const SHAPES = 32;
/** What it clears lands within this many times its own size. */
const FRINGE = 3;
/** The share of the colour at its middle that a star clears in a turn. */
const CLEARING = 0.15;
/** A square's value is the place of the grain among its 64 cells, and above that the turns that it has left. */
const PLACES = 64;

interface Point {
  readonly dx: number;
  readonly dy: number;
  /** The share of the star's growth at which it gets here. Above 1 is its fringe. */
  readonly out: number;
}

/** A few uneven rays round a small core, as the cells in the order in which they are reached. */
function shapeOf(seed: number): Point[] {
  const share = seed / (SHAPES - 1);
  const radius = lerp(SMALLEST, LARGEST, share * share);
  const count = 5 + (seed % 3);
  const rays = Array.from({ length: count }, (_, ray) => {
    const angle = seed + (TAU * (ray + 0.5 * speckle(ray, seed, 3))) / count;
    return { c: cos(angle), s: sin(angle), length: radius * (0.6 + 0.4 * speckle(ray, seed, 4)) };
  });
  const reach = Math.ceil(radius) + FRINGE;
  const points: Point[] = [];
  for (let dy = -reach; dy <= reach; dy++) {
    for (let dx = -reach; dx <= reach; dx++) {
      let out = Number.POSITIVE_INFINITY;
      for (const { c, s, length } of rays) {
        const along = dx * c + dy * s;
        const aside = Math.abs(dy * c - dx * s);
        out = Math.min(out, Math.max(along / length, -along) + aside / (0.9 + 0.09 * radius));
      }
      if (out < FRINGE) points.push({ dx, dy, out });
    }
  }
  return points.sort((a, b) => a.out - b.out);
}

/** Each is made when a star first needs it, since making them all would hold up a step. */
const shapes = new Array<Point[] | undefined>(SHAPES);

function isSalty({ form, salt = 0 }: Material): boolean {
  return form === 'dust' && salt >= SALTY;
}

/**
 * Salt on a wet wash. Brine creeps out from each grain and drives the pigment ahead of it, which leaves
 * a pale star in a darker fringe. The grain soon dissolves, so the layer `stars` remembers where it lay.
 */
export class SaltStars {
  private readonly fringe: number[] = [];
  private readonly cleared = new Int32Array(PIGMENTS.length);

  constructor(private readonly internals: Internals) {}

  step(beat: number): void {
    if (!this.internals.palette.used.some(isSalty)) return;
    const turns = this.internals.crowding.creepTurns;
    for (const tile of tilesDue(beat, PERIOD))
      this.turn(tile, turns, isTurn(beat, tile, turns * PERIOD));
  }

  /** Call it before the skip dries the page. */
  skip(seconds: number): void {
    if (!this.internals.palette.used.some(isSalty)) return;
    for (let left = Math.min(GROWING, seconds / (PERIOD * DT)); left >= 1; left--)
      for (let tile = 0; tile < TILE_COUNT; tile++) this.turn(tile, 1, true);
    if (seconds >= LIFETIME * PERIOD * DT) this.forgetAll();
  }

  /** On a page that is crowded with goop, a star acts in only one of so many `turns`, and a tile `looks` for salt as seldom. */
  private turn(tile: number, turns: number, looks: boolean): void {
    const { context, named, sheet } = this.internals;
    if (!sheet.water.awake[tile]) return;
    const { stars } = context.layers;
    const hasSalt = looks && named.dust.mayHave(tile, isSalty);
    for (let n = 0; n < 4; n++) {
      const square = squareIn(tile, n);
      const corner = cellIndex(
        8 * (square % SQUARES_ACROSS),
        8 * Math.floor(square / SQUARES_ACROSS),
      );
      const star = stars.data[square] || (hasSalt ? this.findGrain(corner) : 0);
      if (star === 0) continue;
      const cell = corner + cellIndex(star & 7, (star >> 3) & 7);
      const left = this.isDamp(cell) ? Math.floor(star / PLACES) : 0;
      const age = 1 + LIFETIME - left;
      if (left > 0 && age % turns === 0) this.grow(cell, age, turns);
      stars.data[square] = left > 1 ? star - PLACES : 0;
      stars.touch(stars.tileOf(square));
    }
  }

  private forgetAll(): void {
    const { stars } = this.internals.context.layers;
    stars.data.forEach((star, square) => {
      if (star === 0) return;
      stars.data[square] = 0;
      stars.touch(stars.tileOf(square));
    });
  }

  private isDamp(cell: number): boolean {
    const { water, soaked } = this.internals.sheet;
    return cell !== NO_CELL && (water.data[cell] | soaked.data[cell]) !== 0;
  }

  /** A new star at the square's biggest grain of salt on damp paper, or 0. */
  private findGrain(corner: number): number {
    const { palette, sheet } = this.internals;
    let star = 0;
    let biggest = 0;
    for (let place = 0; place < PLACES; place++) {
      const cell = corner + cellIndex(place & 7, place >> 3);
      if (sheet.dust.data[cell] === 0 || sheet.goop.data[cell] > HIDDEN || !this.isDamp(cell))
        continue;
      // Dice break the ties in an even layer, or the stars would stand in rows.
      const size = sheet.dust.data[cell] * (1 + speckle(cell, 0, 1));
      if (size <= biggest || !isSalty(palette.at(sheet.dustMaterial.data[cell]))) continue;
      biggest = size;
      star = LIFETIME * PLACES + place;
    }
    return star;
  }

  private grow(middle: number, age: number, turns: number): void {
    const grown = Math.min(1, (2 * age) / GROWING);
    const isGrowing = age <= GROWING;
    const { cleared, fringe } = this;
    const seed = Math.floor(SHAPES * speckle(middle, 0, 2));
    const shape = shapes[seed] ?? shapeOf(seed);
    shapes[seed] = shape;
    const cellOf = ({ dx, dy }: Point): number => cellAt(columnOf(middle) + dx, rowOf(middle) + dy);

    fringe.length = 0;
    for (const point of shape) {
      const cell = point.out >= grown ? cellOf(point) : NO_CELL;
      if (this.isDamp(cell)) fringe.push(cell);
    }
    if (fringe.length === 0) return;

    for (const point of shape) {
      if (point.out >= grown) break;
      const cell = cellOf(point);
      if (cell !== NO_CELL)
        this.clear(cell, turns * CLEARING * Math.min(1, 2 * (1 - point.out / grown)), isGrowing);
    }
    for (let n = 0; n < fringe.length; n++) {
      for (let k = 0; k < PIGMENTS.length; k++) {
        const amount = Math.ceil(cleared[k] / (fringe.length - n));
        cleared[k] -= amount;
        this.internals.cells.change(SLOT.wash + k, fringe[n], amount);
      }
    }
  }

  private clear(cell: number, share: number, isGrowing: boolean): void {
    const { cells } = this.internals;
    const { words, starts } = cells;
    for (let k = 0; k < PIGMENTS.length; k++) {
      const afloat = portion(words[starts[SLOT.wash + k] + cell], 3 * share);
      const settled = isGrowing ? portion(words[starts[SETTLED + k] + cell], share) : 0;
      cells.change(SLOT.wash + k, cell, -afloat);
      cells.change(SETTLED + k, cell, -settled);
      this.cleared[k] += afloat + settled;
    }
  }
}
