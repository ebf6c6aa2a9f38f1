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

/** Over a minute of ten moving fingers. Beyond it the oldest go, a block at a time. */
export const LONGEST_LOG = 100_000;
const BLOCK = 1000;

/**
 * A finger's moves differ only in their numbers. So a block keeps each form once, as JSON with 0 for
 * every number, and for each command only its numbers.
 */
class Block {
  private readonly forms = new Map<string, number>();
  /** For each command: its step, its form, and then the numbers that fill that in. */
  private numbers: number[] = [];

  add(step: number, command: Command): void {
    const { forms, numbers } = this;
    const place = numbers.push(step, 0) - 1;
    const form = JSON.stringify(command, this.takeNumber);
    if (!forms.has(form)) forms.set(form, forms.size);
    numbers[place] = forms.get(form) as number;
  }

  /** Gives back the room that the array had kept for growing. */
  close(): void {
    this.numbers = this.numbers.slice();
  }

  *entries(): Generator<LogEntry> {
    const { numbers } = this;
    const forms = [...this.forms.keys()];
    let at = 0;
    const giveNumber = (_key: string, value: unknown): unknown =>
      value === 0 ? numbers[at++] : value;
    while (at < numbers.length) {
      yield { step: numbers[at++], command: JSON.parse(forms[numbers[at++]], giveNumber) };
    }
  }

  private readonly takeNumber = (_key: string, value: unknown): unknown => {
    if (typeof value !== 'number') return value;
    this.numbers.push(value);
    return 0;
  };
}

export class CommandLog implements Log {
  start = 0;
  end = 0;
  private readonly blocks = [new Block()];

  add(step: number, command: Command): void {
    const { blocks } = this;
    const block = blocks[blocks.length - 1];
    block.add(step, command);
    if (++this.end % BLOCK !== 0) return;
    block.close();
    blocks.push(new Block());
    if (this.end - this.start <= LONGEST_LOG) return;
    blocks.shift();
    this.start += BLOCK;
  }

  entries(from = 0): LogEntry[] {
    if (from >= this.end) return [];
    const skipped = Math.max(0, from - this.start);
    const blocks = this.blocks.slice(Math.floor(skipped / BLOCK));
    return blocks.flatMap((block) => [...block.entries()]).slice(skipped % BLOCK);
  }
}
