import { STEPS_PER_SECOND } from '@splodge/kernel';
import { timings } from './row';
import { type Runner, race } from './timing';
import { Yardstick } from './yardstick';

/** Steps between two turns of the yardstick. */
const TURN = STEPS_PER_SECOND / 2;

let shared: Yardstick | undefined;

/** One for the process, which has run for long enough that the engine has optimised it. */
function warmYardstick(): Yardstick {
  if (!shared) {
    shared = new Yardstick();
    for (let step = 0; step < 50; step++) shared.step();
  }
  return shared;
}

/** In yardsticks. */
export interface Cost {
  readonly median: number;
  readonly mean: number;
  readonly p99: number;
  /** The same in milliseconds, for a row's details. */
  readonly detail: string;
}

/** Times so many of the page's seconds of some work, in turns with the yardstick. */
export function measure(name: string, seconds: number, work: Omit<Runner, 'turn'>): Cost {
  const { ours, yardstick } = race(
    { ours: { ...work, turn: TURN }, yardstick: warmYardstick() },
    (seconds * STEPS_PER_SECOND) / TURN,
    0,
  );
  const unit = yardstick.median;
  return {
    median: ours.median / unit,
    mean: ours.mean / unit,
    p99: ours.p99 / unit,
    detail: `${timings(name, ours)}; a yardstick is ${unit.toFixed(1)} ms`,
  };
}

/** A row is judged by its worst case. */
export function worst<Field extends string>(
  cases: readonly Readonly<Record<Field, number>>[],
  field: Field,
): number {
  return Math.max(...cases.map((one) => one[field]));
}
