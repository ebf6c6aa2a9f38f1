import { type Command, choosePlugins, STEPS_PER_SECOND, World } from '@splodge/kernel';
import { Dice } from '@splodge/math';
import { plugins } from '@splodge/preset';
import { worst } from '../measure';
import { insist, type Row, round } from '../row';

/** Seconds. A page that is still changing by then is given this time. */
const LONGEST = 300;
/** Cells: of each blob, and between their middles. */
const RADIUS = 14;

/** The page's seconds from spreading these blobs to the last change of any layer. */
function secondsToRest(blobs: readonly Command[], seed: number): number {
  const world = new World({ plugins: choosePlugins(plugins, ['paper', 'pantry']), seed });
  for (const blob of blobs) world.send(blob);
  let last = 0;
  while (world.steps < LONGEST * STEPS_PER_SECOND) {
    const before = world.mark();
    world.step();
    if (world.layers.some(({ newest }) => newest > before)) last = world.seconds;
  }
  insist(last > 0, 'nothing has crept');
  return last;
}

export const goops: Row = {
  id: 'goops',
  work: 'Honey and jam that touch',
  target: 'rest as soon as the slower would alone, to within a tenth',
  run() {
    const cases = [1, 2, 3].map((seed) => {
      const dice = new Dice(seed);
      const [x, y, angle] = [dice.between(60, 450), dice.between(60, 320), dice.between(0, 6.28)];
      const blobs = ['honey', 'jam'].map((material, at) => {
        const from = [x + at * RADIUS * Math.cos(angle), y + at * RADIUS * Math.sin(angle)];
        return { do: 'spread', material, from, radius: RADIUS, depth: 3 };
      });
      const [honey, jam] = blobs.map((blob) => secondsToRest([blob], seed));
      const both = secondsToRest(blobs, seed);
      const detail = `seed ${seed}: ${round(both)} s together; honey ${round(honey)} s, jam ${round(jam)} s`;
      return { detail, both, ratio: both / Math.max(honey, jam) };
    });
    const [both, ratio] = [worst(cases, 'both'), worst(cases, 'ratio')];
    return {
      figure:
        both < LONGEST - 1 ? `${round(ratio)} times as long` : `not at rest after ${LONGEST} s`,
      isMet: both < LONGEST - 1 && ratio <= 1.1,
      details: cases.map(({ detail }) => detail),
    };
  },
};
