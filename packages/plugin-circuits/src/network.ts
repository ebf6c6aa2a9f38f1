import { clamp, cos, distanceToSegment, sin, type Vec2 } from '@splodge/math';
import { type Body, createTouch, measure } from '@splodge/plugin-bodies';
import type { Conductor, SheetConductors } from './conductors';
import { ACROSS, DOWN, SQUARE, SQUARES, xOf, yOf } from './squares';

/** Cells. Things this near each other are touching, and a wire may stop this far short of a thing. */
const TOUCHING = 3;
const WIRE_SHORT_BY = 7;

/** In `from`: a node that has not been looked at, and one that does not conduct. */
const UNSEEN = -1;
const DEAD = -2;
/** The eight squares round one, as columns and rows. Sides come first, which keeps paths straight. */
const ROUND = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
] as const;

/** Sources that are joined to one another share one of these. */
interface Supply {
  volts: number;
}

/** The way from the nearest source to a thing. */
export interface Route {
  /** Of all the sources that are joined to it. */
  readonly volts: number;
  /** From the source to the thing. */
  readonly points: readonly Vec2[];
  readonly through: readonly Conductor[];
}

/**
 * Finds all that is joined to a source, by a breadth-first search from every source at once. A node
 * is a square of the sheet, or `SQUARES` plus a thing's place in the list.
 */
export class Network {
  /** The nodes that were reached, nearest first. */
  readonly reached: number[] = [];
  /** The node from which each was reached. A source comes from itself. */
  private from = new Int32Array(0);
  private source = new Int32Array(0);
  private things: readonly Body[] = [];
  private supplies: Supply[] = [];
  /** The conducting squares beside each thing, and the things beside each of those squares. */
  private readonly joins = new Map<number, number[]>();
  private readonly touch = createTouch();

  constructor(private readonly sheet: SheetConductors) {}

  search(things: readonly Body[], voltsOf: (thing: Body) => number): void {
    const nodes = SQUARES + things.length;
    if (this.from.length < nodes)
      [this.from, this.source] = [new Int32Array(nodes), new Int32Array(nodes)];
    this.from.fill(UNSEEN);
    this.things = things;
    this.reached.length = 0;
    this.joins.clear();
    this.supplies = things.map((thing) => ({ volts: voltsOf(thing) }));
    for (let at = 0; at < things.length; at++) {
      if (this.supplies[at].volts === 0) continue;
      this.source[SQUARES + at] = at;
      this.reach(SQUARES + at, SQUARES + at);
    }
    // The list grows as it is walked.
    let isOnSheet = false;
    for (const node of this.reached) {
      // Most batteries touch no wire, and then no other thing need look for one.
      if (node >= SQUARES) this.joinToSheet(node);
      else if (!isOnSheet)
        for (let at = 0; at < things.length; at++) this.joinToSheet(SQUARES + at);
      isOnSheet ||= node < SQUARES;
      if (node < SQUARES) this.spreadFromSquare(node);
      else this.spreadFromThing(node);
      for (const next of this.joins.get(node) ?? []) this.reach(next, node);
    }
  }

  /** For the thing at this place in the list that was searched. */
  routeTo(at: number): Route | undefined {
    let node = SQUARES + at;
    if (this.from[node] < 0) return undefined;
    const points = [this.placeOf(node)];
    const through = new Set<Conductor>();
    while (this.from[node] !== node) {
      node = this.from[node];
      points.push(this.placeOf(node));
      const conductor = node < SQUARES ? this.sheet.in(node) : 'thing';
      if (conductor && this.from[node] !== node) through.add(conductor);
    }
    const { volts } = this.supplies[node - SQUARES];
    return { volts, points: points.reverse(), through: [...through].sort() };
  }

  private placeOf(node: number): Vec2 {
    return node < SQUARES ? { x: xOf(node), y: yOf(node) } : this.things[node - SQUARES];
  }

  private joinToSheet(node: number): void {
    if (this.joins.has(node)) return;
    const { x, y, angle, radius, halfLength } = this.things[node - SQUARES];
    const [dx, dy] = [halfLength * cos(angle), halfLength * sin(angle)];
    const near = radius + WIRE_SHORT_BY;
    const lineAt = (cells: number, lines: number): number =>
      clamp(Math.floor(cells / SQUARE), 0, lines - 1);
    const [left, right] = [-1, 1].map((side) => lineAt(x + side * (near + Math.abs(dx)), ACROSS));
    const [top, bottom] = [-1, 1].map((side) => lineAt(y + side * (near + Math.abs(dy)), DOWN));
    const squares: number[] = [];
    for (let row = top; row <= bottom; row++) {
      for (let square = row * ACROSS + left; square <= row * ACROSS + right; square++) {
        if (distanceToSegment(xOf(square) - x, yOf(square) - y, -dx, -dy, dx, dy) > near) continue;
        if (!this.sheet.in(square)) continue;
        squares.push(square);
        this.joins.set(square, [...(this.joins.get(square) ?? []), node]);
      }
    }
    this.joins.set(node, squares);
  }

  private spreadFromThing(node: number): void {
    const thing = this.things[node - SQUARES];
    for (const [at, other] of this.things.entries()) {
      if (other !== thing && measure(thing, other, this.touch).gap <= TOUCHING)
        this.reach(SQUARES + at, node);
    }
  }

  private spreadFromSquare(square: number): void {
    for (let way = 0; way < ROUND.length; way++) {
      const column = (square % ACROSS) + ROUND[way][0];
      const row = Math.floor(square / ACROSS) + ROUND[way][1];
      if (column < 0 || column >= ACROSS || row < 0 || row >= DOWN) continue;
      const next = row * ACROSS + column;
      if (this.from[next] === UNSEEN && !this.sheet.in(next)) this.from[next] = DEAD;
      if (this.from[next] !== DEAD) this.reach(next, square);
    }
  }

  private reach(node: number, from: number): void {
    if (this.from[node] === UNSEEN) {
      this.from[node] = from;
      this.source[node] = this.source[from];
      this.reached.push(node);
      return;
    }
    const ours = this.supplies[this.source[from]];
    const theirs = this.supplies[this.source[node]];
    if (ours === theirs) return;
    ours.volts += theirs.volts;
    this.supplies = this.supplies.map((supply) => (supply === theirs ? ours : supply));
  }
}
