import { World } from '@splodge/kernel';
import { plugins } from '@splodge/preset';
import { measure, worst } from '../measure';
import { replay, timedMinutes } from '../played/pages';
import { SEEDS } from '../played/plays';
import { type Row, round } from '../row';
import { sharesOf } from '../shares';

/** Seconds of each minute that are played beforehand, to warm the engine up. */
const WARM_UP = 15;

export const played: Row = {
  id: 'played',
  work: "The last minute of a child's play on one page",
  target: 'median ≤ 0.5 yardstick, p99 ≤ 1.5',
  needsPages: true,
  run(options) {
    const world = new World({ plugins });
    const minutes = timedMinutes(options).map((minute) => {
      const [from, to] = minute;
      const costs = SEEDS.map((seed) => {
        replay(world, options, seed, minute).playTo(WARM_UP);
        const player = replay(world, options, seed, minute);
        return measure(`seed ${seed}, minute ${to}`, 60 * (to - from), {
          step: () => player.step(),
        });
      });
      return { minute, costs, median: worst(costs, 'median'), p99: worst(costs, 'p99') };
    });
    const details = minutes.flatMap(({ costs }) => costs.map(({ detail }) => detail));
    if (options.shares) {
      const player = replay(world, options, SEEDS[0], minutes[minutes.length - 1].minute);
      details.push(sharesOf(world, () => player.playTo()));
    }
    return {
      figure: minutes
        .map(
          ({ minute, median, p99 }) =>
            `minute ${minute[1]}: median ${round(median)} yardstick, p99 ${round(p99)}`,
        )
        .join('; '),
      isMet: worst(minutes, 'median') <= 0.5 && worst(minutes, 'p99') <= 1.5,
      details,
    };
  },
};
