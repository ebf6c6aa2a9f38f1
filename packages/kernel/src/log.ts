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

/** Keeps commands as JSON, so that neither a sender nor a reader can change one afterwards. */
export class CommandLog implements Log {
  start = 0;
  end = 0;
  /** Each full block is one string, which takes half the memory of a string for each command. */
  private readonly blocks: string[] = [];
  private latest: string[] = [];

  add(step: number, command: Command): void {
    this.end++;
    if (this.latest.push(JSON.stringify([step, command])) < BLOCK) return;
    this.blocks.push(this.latest.join());
    this.latest = [];
    if (this.end - this.start <= LONGEST_LOG) return;
    this.blocks.shift();
    this.start += BLOCK;
  }

  entries(from = 0): LogEntry[] {
    if (from >= this.end) return [];
    const skipped = Math.max(0, from - this.start);
    return [...this.blocks.slice(Math.floor(skipped / BLOCK)), this.latest.join()]
      .flatMap((block): [number, Command][] => JSON.parse(`[${block}]`))
      .slice(skipped % BLOCK)
      .map(([step, command]) => ({ step, command }));
  }
}
