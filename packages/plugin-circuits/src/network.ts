import type { Vec2 } from '@splodge/math';
import { type Body, createTouch, measure } from '@splodge/plugin-bodies';
import type { Conductor, SheetConductors } from './conductors';
import { ACROSS, DOWN, SQUARES, xOf, yOf } from './squares';
import { Terminal } from './terminal';

/** Cells. Things this near each other are touching. */
const TOUCHING = 3;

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
  private terminals: Terminal[] = [];
  /** For each square, whether it is in the box of any terminal. */
  private readonly isBoxed = new Uint8Array(SQUARES);
  private readonly touch = createTouch();

  constructor(private readonly sheet: SheetConductors) {}

  search(things: readonly Body[], voltsOf: (thing: Body) => number): void {
    const nodes = SQUARES + things.length;
    if (this.from.length < nodes)
      [this.from, this.source] = [new Int32Array(nodes), new Int32Array(nodes)];
    this.sheet.refresh();
    this.from.fill(UNSEEN);
    this.things = things;
    this.reached.length = 0;
    this.terminals = things.map((thing) => new Terminal(thing));
    this.isBoxed.fill(0);
    for (const { left, top, right, bottom } of this.terminals)
      for (let row = top; row <= bottom; row++)
        this.isBoxed.fill(1, row * ACROSS + left, row * ACROSS + right + 1);
    this.supplies = things.map((thing) => ({ volts: voltsOf(thing) }));
    for (let at = 0; at < things.length; at++) {
      if (this.supplies[at].volts === 0) continue;
      this.source[SQUARES + at] = at;
      this.reach(SQUARES + at, SQUARES + at);
    }
    // The list grows as it is walked.
    for (const node of this.reached) {
      if (node < SQUARES) this.spreadFromSquare(node);
      else this.spreadFromThing(node);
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

  private spreadFromThing(node: number): void {
    const thing = this.things[node - SQUARES];
    for (const [at, other] of this.things.entries()) {
      if (other !== thing && measure(thing, other, this.touch).gap <= TOUCHING)
        this.reach(SQUARES + at, node);
    }
    const terminal = this.terminals[node - SQUARES];
    for (let row = terminal.top; row <= terminal.bottom; row++) {
      for (let column = terminal.left; column <= terminal.right; column++)
        if (terminal.isBeside(column, row)) this.tryToReach(row * ACROSS + column, node);
    }
  }

  private spreadFromSquare(square: number): void {
    const column = square & (ACROSS - 1);
    const row = (square / ACROSS) | 0;
    for (let way = 0; way < ROUND.length; way++) {
      const across = column + ROUND[way][0];
      const down = row + ROUND[way][1];
      if (across >= 0 && across < ACROSS && down >= 0 && down < DOWN)
        this.tryToReach(down * ACROSS + across, square);
    }
    if (!this.isBoxed[square]) return;
    const { terminals } = this;
    for (let at = 0; at < terminals.length; at++)
      if (terminals[at].isBeside(column, row)) this.reach(SQUARES + at, square);
  }

  private tryToReach(square: number, from: number): void {
    const seen = this.from[square];
    if (seen === DEAD || (seen >= 0 && this.source[square] === this.source[from])) return;
    if (seen === UNSEEN && !this.sheet.in(square)) this.from[square] = DEAD;
    else this.reach(square, from);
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
