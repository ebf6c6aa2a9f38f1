import { cellIndex, PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { lerp, smoothstep } from '@splodge/math';
import {
  createLoad,
  isEmpty,
  type Load,
  type Paper,
  transfer,
  type Uptake,
} from '@splodge/plugin-paper';
import { printCoats } from './coats';
import { inOrder, LEAST_PRESSURE, toPressure, unevennessAt, veinsIn } from './fields';
import { beside, CREASE, leftCell, PLACES, rightCell, WAYS } from './half';

// All tuned by eye against butterfly prints.
/** Cells. A hand squeezes goop to this depth between the halves. One rub moves no more than the second past any cell, or it would squirt. */
const GAP = 1.25;
const MOST_SQUEEZED = 5;
/** As they part, so much stays flat, and this share of the rest is drawn on towards a vein, up to a depth. */
const FLAT = 0.5;
const DRAWN = 0.7;
const TALLEST_VEIN = 2.3;
/** The share of damp colour that crosses over, on a vein and between veins. */
const MOST_PRINTED = 0.62;
const LEAST_PRINTED = 0.36;
/** From 0 to 1, for each fold. */
const CREASE_DENT = 0.22;
/** Cells. Less goop than this is only shared, and not squashed. */
const TRACE = 0.02;

const DUST: Uptake = { water: 0, goop: 0, dust: 1, colour: 0 };

/** What a fold does to all that is wet. */
export class Print {
  private readonly one = createLoad();
  private readonly other = createLoad();
  private readonly dust = createLoad();
  private readonly uptake = { water: 0, goop: 0.5, dust: 0, colour: 0 };
  private readonly falls = new Float64Array(WAYS.length);

  constructor(private readonly paper: Paper) {}

  /** Puts the goop of both halves on the left one. */
  gather(): void {
    const { paper } = this;
    for (let place = 0; place < PLACES; place++)
      if (paper.softGoopAt(rightCell(place)) > TRACE)
        paper.shift(rightCell(place), leftCell(place), 1);
  }

  /** Goop that stands above the gap runs outward. */
  rub(seed: number): void {
    const pressure = this.depthsOver(GAP);
    toPressure(pressure, seed);
    for (const place of inOrder(pressure, LEAST_PRESSURE).reverse()) {
      const excess = this.paper.softGoopAt(leftCell(place)) - GAP;
      this.flow(place, pressure, 1, Math.min(excess, MOST_SQUEEZED));
    }
  }

  /** Air creeps in from the goop's edge and drives it into veins. */
  draw(seed: number): void {
    const { paper } = this;
    const veins = veinsIn(this.depthsOver(0), FLAT, seed);
    for (const place of inOrder(veins, 0))
      this.flow(place, veins, -1, DRAWN * (paper.softGoopAt(leftCell(place)) - FLAT));
  }

  /** Each half keeps half of all that is wet. */
  part(seed: number): void {
    const { paper } = this;
    printCoats(paper.marks, seed);
    for (let place = 0; place < PLACES; place++) this.share(place, seed);
    for (let row = 0; row < PAGE_HEIGHT; row++)
      for (const column of [CREASE - 1, CREASE]) paper.dent(cellIndex(column, row), CREASE_DENT);
  }

  private depthsOver(floor: number): Float32Array {
    const depths = new Float32Array(PLACES);
    for (let place = 0; place < PLACES; place++)
      depths[place] = Math.max(0, this.paper.softGoopAt(leftCell(place)) - floor);
    return depths;
  }

  /** Passes a depth of goop to the neighbours: down a field if `way` is 1, and up it, into veins, if it is −1. */
  private flow(place: number, field: Float32Array, way: number, depth: number): void {
    if (depth <= 0) return;
    const { paper, falls } = this;
    const cell = leftCell(place);
    const isInner = beside(place, -1, -1) >= 0 && beside(place, 1, 1) >= 0;
    let total = 0;
    for (let n = 0; n < WAYS.length; n++) {
      const { dx, dy, nearness } = WAYS[n];
      const next = isInner ? place + dy * CREASE + dx : beside(place, dx, dy);
      const fall = next < 0 ? 0 : way * (field[place] - field[next]) * nearness;
      const isOpen = fall > 0 && (way > 0 || paper.softGoopAt(leftCell(next)) < TALLEST_VEIN);
      // Squeezed goop fans out. Drawn goop keeps to the steepest way, and so gathers into veins.
      falls[n] = !isOpen ? 0 : way > 0 ? fall : fall * fall;
      total += falls[n];
    }
    for (let n = 0; n < WAYS.length; n++) {
      if (falls[n] === 0) continue;
      const next = cell + WAYS[n].dy * PAGE_WIDTH + WAYS[n].dx;
      paper.shift(cell, next, (depth * falls[n]) / (total * paper.softGoopAt(cell)));
    }
  }

  /** Two cells that touch swap half of what is wet on them. */
  private share(place: number, seed: number): void {
    const { paper, one, other } = this;
    const left = leftCell(place);
    const right = rightCell(place);
    const isDamp =
      paper.soakedAt(left) + paper.soakedAt(right) + paper.waterAt(left) + paper.waterAt(right) > 0;
    const colour = isDamp ? printedAt(place, seed) : 0;
    this.lift(left, one, colour);
    this.lift(right, other, colour);
    this.lay(right, one);
    this.lay(left, other);
  }

  /** Lifts half of a cell's goop and of the dust that sticks to it; with a share of `colour`, half of its water too. */
  private lift(cell: number, load: Load, colour: number): void {
    const { paper, uptake, dust } = this;
    // Dust would keep a touch off what is under it, but not a whole sheet that is rubbed down.
    const isDusty = paper.dustAt(cell) > 0 && paper.depthAt(cell) > paper.setGoopAt(cell);
    if (isDusty) paper.take(cell, dust, DUST);
    uptake.water = colour > 0 ? 0.5 : 0;
    uptake.colour = colour;
    paper.take(cell, load, uptake);
    if (!isDusty) return;
    transfer(dust, load, uptake.goop);
    paper.give(cell, dust, 1);
  }

  private lay(cell: number, load: Load): void {
    if (isEmpty(load)) return;
    // The first of the water wets the paper, and most of the colour then keeps its pattern there.
    this.paper.give(cell, load, 0.1);
    this.paper.settle(cell, load, 0.85);
    this.paper.give(cell, load, 1);
  }
}

/** Thin colour parts along a net of fine lines. */
function printedAt(place: number, seed: number): number {
  const fromVein = Math.abs(unevennessAt(place, 7, seed + 2) - 0.5);
  return lerp(MOST_PRINTED, LEAST_PRINTED, smoothstep(fromVein / 0.14));
}
