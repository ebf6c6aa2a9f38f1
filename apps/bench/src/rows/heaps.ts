import type { World } from '@splodge/kernel';
import { cos, sin } from '@splodge/math';
import { fullPage, strewnPage } from '../full-page';
import { type Row, round, timings } from '../row';
import { sharesOf } from '../shares';
import { race, Samples } from '../timing';
import { Yardstick } from '../yardstick';

const SEEDS = [1, 2, 3];
// biome-ignore format: a list
const LUMPS = [
  'apple', 'orange', 'tomato', 'strawberry', 'banana', 'passion-fruit', 'egg-yolk', 'pen', 'pebble', 'card',
];
const SLOPE = 0.45;
/** Steps of a turn, and of all that is timed: the five seconds in which things slide and pile up. */
const TURN = 15;
const STEPS = 300;

/** Shakes the page, lets it settle, and tips it in the seed's own direction. */
function tip(world: World, seed: number): World {
  world.send({ do: 'shake' });
  for (let step = 0; step < 180; step++) world.step();
  world.send({ do: 'slope', x: SLOPE * cos(2 * seed), y: SLOPE * sin(2 * seed) });
  return world;
}

/** Times the pages of every seed, and pools their samples. */
function timeTipped<Name extends string>(
  pages: Record<Name, (seed: number) => World>,
): Record<Name | 'yardstick', Samples> {
  const pooled: Record<string, Samples> = {};
  for (const seed of SEEDS) {
    const runners = Object.entries<(seed: number) => World>(pages).map(([name, create]) => {
      const world = tip(create(seed), seed);
      return [name, { step: () => world.step(), turn: TURN }];
    });
    const lanes = { ...Object.fromEntries(runners), yardstick: new Yardstick() };
    for (const [name, { values }] of Object.entries(race(lanes, STEPS / TURN, 0)))
      pooled[name] = new Samples([...(pooled[name]?.values ?? []), ...values]);
  }
  return pooled;
}

export const fruit: Row = {
  id: 'fruit',
  work: 'A heap of 100 lumps, tipped',
  target: '≤ 0.5 yardstick, and ≤ 12 times the cost of ten',
  run() {
    const { ten, hundred, yardstick } = timeTipped({
      hundred: (seed) => strewnPage(seed, LUMPS, 100),
      ten: (seed) => strewnPage(seed, LUMPS, 10),
    });
    const [cost, ratio] = [hundred.median / yardstick.median, hundred.median / ten.median];
    return {
      figure: `${round(cost)} yardstick; ${round(ratio)} times`,
      isMet: cost <= 0.5 && ratio <= 12,
      details: [timings('100', hundred), timings('10', ten), timings('the yardstick', yardstick)],
    };
  },
};

export const caps: Row = {
  id: 'caps',
  work: 'Everything at its cap, tipped',
  target: '≤ 1.5 yardsticks',
  run({ shares }) {
    const { ours, yardstick } = timeTipped({ ours: fullPage });
    const cost = ours.median / yardstick.median;
    const details = [timings('a step', ours), timings('the yardstick', yardstick)];
    if (shares) {
      const world = tip(fullPage(SEEDS[0]), SEEDS[0]);
      details.push(
        sharesOf(world, () => {
          for (let step = 0; step < STEPS; step++) world.step();
        }),
      );
    }
    return { figure: `${round(cost)} yardsticks`, isMet: cost <= 1.5, details };
  },
};
