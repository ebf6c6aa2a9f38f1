import { checkScene, type Scene } from '@splodge/scene';
import { childPlay } from './child-play';
import file from './twelve-minutes.json';

/** Minutes: how long a page is played on, unless the benchmark is told otherwise. */
export const USUAL_AGE = 12;

/** The first is `twelve-minutes.json`, carried on in the same manner. */
export const SEEDS: readonly number[] = [1, 2];

export function playOf(seed: number, minutes: number): Scene {
  const seconds = 60 * minutes;
  const opening = seed === SEEDS[0] ? checkScene(file) : { seconds: 0, steps: [] };
  const steps = [...opening.steps, ...childPlay(seed, opening.seconds, seconds)];
  return { splodge: 1, seed, seconds, steps: steps.filter(({ at = 0 }) => at < seconds) };
}

/** The part of a play that leads from its page at one age, in minutes, to its page at another. */
export function partOf(seed: number, from: number, to: number): Scene {
  const steps = playOf(seed, to)
    .steps.map((step) => ({ ...step, at: (step.at ?? 0) - 60 * from }))
    .filter(({ at }) => at >= 0);
  return { splodge: 1, seconds: 60 * (to - from), steps };
}
