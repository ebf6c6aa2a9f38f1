import { cellAt, columnOf, NO_CELL, PAGE_CELLS, rowOf } from '@splodge/kernel';
import type { Paper, Traces } from '@splodge/plugin-paper';

/** Cells. A thinner layer than this joins nothing to anything. */
const JOINING = 0.02;
/** This bounds the work. It is a disc about 70 cells across. */
const MOST_CELLS = 4000;

/**
 * The traces of a whole heap or puddle. An animal judges food by those, or it would eat the clean
 * rim round a spoonful of chocolate, and nibble between spots of mould.
 */
export class Heaps {
  /** For each cell, the number of the last search that reached it. */
  private readonly reached = new Uint32Array(PAGE_CELLS);
  private readonly queue = new Int32Array(MOST_CELLS);
  /** What each search since `forget` found, and the number of the first of them. */
  private readonly found: Traces[] = [];
  private first = 1;
  private count = 0;
  private traces: Traces = 0;

  constructor(private readonly paper: Paper) {}

  /** Call it whenever the sheet may have changed. */
  forget(): void {
    this.first += this.found.length;
    this.found.length = 0;
  }

  /** It stops early once it has found any of `enough`. */
  tracesAt(cell: number, enough: Traces): Traces {
    const { queue, reached, found, first } = this;
    if (reached[cell] >= first) return found[reached[cell] - first];
    this.count = this.traces = 0;
    this.visit(cell);
    for (let next = 0; next < this.count && (this.traces & enough) === 0; next++) {
      const x = columnOf(queue[next]);
      const y = rowOf(queue[next]);
      this.spreadTo(cellAt(x - 1, y));
      this.spreadTo(cellAt(x + 1, y));
      this.spreadTo(cellAt(x, y - 1));
      this.spreadTo(cellAt(x, y + 1));
    }
    found.push(this.traces);
    return this.traces;
  }

  private spreadTo(cell: number): void {
    if (cell === NO_CELL) return;
    const { paper, reached, first } = this;
    if (reached[cell] >= first) this.traces |= this.found[reached[cell] - first] ?? 0;
    else if (paper.waterAt(cell) + paper.goopAt(cell) + paper.dustAt(cell) > JOINING)
      this.visit(cell);
  }

  private visit(cell: number): void {
    if (this.count === MOST_CELLS) return;
    this.reached[cell] = this.first + this.found.length;
    this.queue[this.count++] = cell;
    this.traces |= this.paper.mixtureAt(cell).traces;
  }
}
