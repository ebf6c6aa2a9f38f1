import type { Command } from './commands';

export interface LogEntry {
  /** It ran when this many steps had passed. */
  readonly step: number;
  readonly command: Command;
}

/** The latest commands that a world has run, numbered from its very first. A restore leaves it alone. */
export interface Log {
  /** The number of the oldest that it still holds, and of the next to come. */
  readonly start: number;
  readonly end: number;
  /** Copies of all that it holds from this number on, oldest first. */
  entries(from?: number): LogEntry[];
}

/** Over a minute of ten moving fingers. Beyond it, the oldest are dropped, a block at a time. */
export const LONGEST_LOG = 100_000;
const BLOCK = 1000;

/** A step, the place of a command's shape in its block, and the command's numbers. */
type Row = [number, number, ...number[]];

/**
 * Keeps commands as JSON, so that neither a sender nor a reader can change one afterwards. The moves of a
 * stroke differ only in their numbers, so a block holds the rest of a command, its shape, only once.
 */
export class CommandLog implements Log {
  start = 0;
  end = 0;
  /** Each full block is one string, which takes far less memory than its parts. */
  private readonly blocks: string[] = [];
  private readonly shapes = new Map<string, number>();
  private rows: Row[] = [];

  add(step: number, command: Command): void {
    const { shapes } = this;
    const numbers: number[] = [];
    const shape = JSON.stringify(command, (_key, value) =>
      Number.isFinite(value) && numbers.push(value) ? 0 : value,
    );
    const place = shapes.get(shape) ?? shapes.size;
    shapes.set(shape, place);
    this.end++;
    if (this.rows.push([step, place, ...numbers]) < BLOCK) return;
    this.blocks.push(this.latest());
    this.rows = [];
    shapes.clear();
    if (this.end - this.start <= LONGEST_LOG) return;
    this.blocks.shift();
    this.start += BLOCK;
  }

  entries(from = 0): LogEntry[] {
    if (from >= this.end) return [];
    const skipped = Math.max(0, from - this.start);
    return [...this.blocks.slice(Math.floor(skipped / BLOCK)), this.latest()].flatMap(
      (block, at) => {
        const [shapes, rows]: [string[], Row[]] = JSON.parse(block);
        return rows.slice(at === 0 ? skipped % BLOCK : 0).map((row) => {
          let next = 2;
          const fill = (_key: string, value: unknown): unknown =>
            typeof value === 'number' ? row[next++] : value;
          return { step: row[0], command: JSON.parse(shapes[row[1]], fill) };
        });
      },
    );
  }

  private latest(): string {
    return JSON.stringify([[...this.shapes.keys()], this.rows]);
  }
}
