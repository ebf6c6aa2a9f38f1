import { Framer } from '@splodge/host';
import {
  BUSY_SECONDS,
  bringBackAnimals,
  insistOnBusy,
  restartBusyPage,
  startBusyPage,
} from '../busy-page';
import { measure, worst } from '../measure';
import { type Row, round } from '../row';
import { sharesOf } from '../shares';

const SEEDS = [1, 3];

export const busy: Row = {
  id: 'busy',
  work: 'The busy page',
  target: 'median ≤ 0.5 yardstick, p99 ≤ 1',
  run({ shares }) {
    // The first two playings warm the engine up.
    const { world } = startBusyPage().playTo();
    restartBusyPage(world).playTo();
    const costs = SEEDS.map((seed) => {
      const player = restartBusyPage(world, seed);
      const prepare = (): void => {
        bringBackAnimals(world);
        insistOnBusy(world);
      };
      const work = { step: () => player.step(), prepare };
      return measure(`a step, seed ${seed}`, BUSY_SECONDS, work);
    });
    const [median, p99] = [worst(costs, 'median'), worst(costs, 'p99')];
    const details = costs.map(({ detail }) => detail);
    if (shares) {
      const again = restartBusyPage(world);
      details.push(sharesOf(world, () => again.playTo()));
    }
    return {
      figure: `median ${round(median)} yardstick, p99 ${round(p99)}`,
      isMet: median <= 0.5 && p99 <= 1,
      details,
    };
  },
};

export const packing: Row = {
  id: 'packing',
  work: 'Packing a frame of the busy page',
  target: '≤ 0.15 yardstick',
  run() {
    const first = startBusyPage();
    const { world } = first;
    const framer = new Framer(world);
    // The app's renderer hands each patch's buffer back too.
    const pack = (): void => {
      for (const { bytes } of framer.take()?.patches ?? [])
        framer.recycle(bytes.buffer as ArrayBuffer);
    };
    for (; !first.isOver; first.step()) pack();
    const costs = SEEDS.map((seed) => {
      const player = restartBusyPage(world, seed);
      framer.take();
      const work = { step: pack, between: () => player.step() };
      return measure(`a frame, seed ${seed}`, BUSY_SECONDS, work);
    });
    const median = worst(costs, 'median');
    return {
      figure: `${round(median)} yardstick`,
      isMet: median <= 0.15,
      details: costs.map(({ detail }) => detail),
    };
  },
};
