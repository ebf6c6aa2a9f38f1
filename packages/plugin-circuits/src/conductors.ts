import { type Context, cellIndex, type Layer } from '@splodge/kernel';
import type { Paper, Traces } from '@splodge/plugin-paper';
import { ACROSS, SQUARE, SQUARES } from './squares';

/** What carries a current: a loose thing, a dry mark, salty water, or goop or dust that conducts. */
export type Conductor = 'thing' | 'mark' | 'brine' | 'matter';

/** Cells' depth of water, standing or soaked in, and of goop or dust. Less than this does not join up. */
const LEAST_WATER = 0.02;
const LEAST_MATTER = 0.05;

/** The share of a cell that a mark must cover. Tuned so that an ordinary pencil line has no breaks. */
const LEAST_MARK = 0.03;

/** A square's cells, counted from its first. */
const CELLS = Array.from({ length: SQUARE * SQUARE }, (_, n) =>
  cellIndex(n % SQUARE, (n / SQUARE) | 0),
);

/** In `marked`. */
const UNKNOWN = 0;
const PLAIN = 1;
const MARKED = 2;

/** Reads what conducts on the sheet. */
export class SheetConductors {
  /** All that the answers depend on. */
  readonly layers: readonly Layer[];
  private readonly salty: Traces;
  /** For each square, whether a mark on it conducts. That is slow to find and seldom changes, and is not state. */
  private readonly marked = new Uint8Array(SQUARES);
  /** The marks' newest stamp at the last `refresh`. */
  private since = 1;
  /** For each place in the paper's palette. */
  private readonly conducts = new Uint8Array(256);

  constructor(
    context: Context,
    private readonly paper: Paper,
  ) {
    context.on(context.hooks.restored, () => this.marked.fill(UNKNOWN));
    const { water, soaked, traces, goop, goopMaterial, dust, dustMaterial } = paper.sheet;
    this.salty = paper.tracesNamed(['salty']);
    this.layers = [
      water,
      soaked,
      traces,
      goop,
      goopMaterial,
      dust,
      dustMaterial,
      ...paper.marks.layers,
    ];
  }

  /** Call it before each search. */
  refresh(): void {
    const { since, paper } = this;
    for (const [place, { conducts }] of paper.materials.used.entries())
      this.conducts[place] = Number(conducts === true);
    for (const layer of paper.marks.layers) {
      this.since = Math.max(this.since, layer.newest);
      if (layer.newest >= since) this.forget(layer, since);
    }
  }

  private forget({ stamps, tilesAcross }: Layer, since: number): void {
    const side = (ACROSS / tilesAcross) | 0;
    for (let tile = 0; tile < stamps.length; tile++) {
      if (stamps[tile] < since) continue;
      const first = side * (((tile / tilesAcross) | 0) * ACROSS + (tile % tilesAcross));
      for (let n = 0; n < side * side; n++)
        this.marked[first + ((n / side) | 0) * ACROSS + (n % side)] = UNKNOWN;
    }
  }

  /** What conducts in any cell of a square. */
  in(square: number): Conductor | undefined {
    const { marked } = this;
    const first = cellIndex(SQUARE * (square & (ACROSS - 1)), SQUARE * ((square / ACROSS) | 0));
    marked[square] ||= this.isMarked(first) ? MARKED : PLAIN;
    let found: Conductor | undefined = marked[square] === MARKED ? 'mark' : undefined;
    for (let n = 0; n < CELLS.length; n++) {
      if (this.isBrine(first + CELLS[n])) return 'brine';
      if (!found && this.isMatter(first + CELLS[n])) found = 'matter';
    }
    return found;
  }

  private isMarked(first: number): boolean {
    return CELLS.some((at) => this.paper.marks.amountAt(first + at, 'conducts') >= LEAST_MARK);
  }

  private isBrine(cell: number): boolean {
    const { paper } = this;
    const isSalty = (paper.sheet.traces.data[cell] & this.salty) !== 0;
    return isSalty && paper.waterAt(cell) + paper.soakedAt(cell) > LEAST_WATER;
  }

  private isMatter(cell: number): boolean {
    const { paper, conducts } = this;
    // Names are bytes, and far quicker to read than amounts.
    const { goopMaterial, dustMaterial } = paper.sheet;
    if ((conducts[goopMaterial.data[cell]] | conducts[dustMaterial.data[cell]]) === 0) return false;
    const matter =
      paper.materialAt(cell, 'dust', LEAST_MATTER)?.conducts ||
      paper.materialAt(cell, 'goop', LEAST_MATTER)?.conducts;
    return matter === true;
  }
}
