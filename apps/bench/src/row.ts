import type { Samples } from './timing';

export interface Result {
  /** What was measured, in the terms of the target. */
  readonly figure: string;
  /** A comparison has no target, and leaves it out. */
  readonly isMet?: boolean;
  /** The timings behind the figure, and whatever else helps to read it. */
  readonly details: readonly string[];
}

export interface Options {
  /** Adds each plugin's share of the step. */
  readonly shares?: boolean;
  /** How long a page is played on, by its own clock. Each row that plays has a default. */
  readonly minutes?: number;
  /** The folder of the played pages. */
  readonly pages: string;
}

/** One line of the table. */
export interface Row {
  readonly id: string;
  readonly work: string;
  readonly target: string;
  /** It starts from the played pages, which are then made first. */
  readonly needsPages?: boolean;
  run(options: Options): Result | Promise<Result>;
}

/** Two significant figures, or all of the whole part. */
export function round(value: number): string {
  return value >= 10 ? value.toFixed(0) : String(Number(value.toPrecision(2)));
}

export function ms(value: number): string {
  return value < 0.1 ? `${round(value * 1000)} µs` : `${round(value)} ms`;
}

export function timings(name: string, { median, p99 }: Samples): string {
  return `${name}: median ${ms(median)}, p99 ${ms(p99)}`;
}

/** A figure means nothing if the work was not what the row says it is. */
export function insist(isTrue: boolean, fault: string): asserts isTrue {
  if (!isTrue) throw new Error(`the work is not as described: ${fault}`);
}
