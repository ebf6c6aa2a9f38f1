import {
  DT,
  LONGEST_LOG,
  PAGE_HEIGHT,
  PAGE_WIDTH,
  STEPS_PER_SECOND,
  type World,
} from '@splodge/kernel';
import { Dice, lerp } from '@splodge/math';
import { startBusyPage } from '../busy-page';
import { liveMegabytes } from '../heap';
import { type Row, round } from '../row';

/** Megabytes of growth in the second half that still count as flat: new things and new code take some. */
const FLAT = 1;

/** A second's stroke across the page, with any tool. */
function stroke(world: World, dice: Dice): void {
  const tools = world.tools.list();
  const tool = tools[dice.below(tools.length)].id;
  const [from, to] = [0, 1].map(() => [dice.roll() * PAGE_WIDTH, dice.roll() * PAGE_HEIGHT]);
  const touch = (phase: string, share: number, more?: object): void => {
    const [x, y] = [0, 1].map((at) => Math.round(100 * lerp(from[at], to[at], share)) / 100);
    const time = Math.round(10_000 * world.seconds) / 10_000;
    world.send({ do: 'touch', phase, finger: 'child', x, y, time, ...more });
  };
  touch('down', 0, { tool });
  for (let step = 1; step <= STEPS_PER_SECOND; step++) {
    world.step();
    touch(step < STEPS_PER_SECOND ? 'move' : 'up', step * DT);
  }
}

/** Touches by fingers that never came down change nothing, and weigh what a stroke's do. */
function fillLog(world: World, dice: Dice): void {
  while (world.log.end < LONGEST_LOG) {
    const finger = `touch-${Math.floor(world.log.end / STEPS_PER_SECOND)}`;
    // The host rounds places to a hundredth of a cell, and times to a tenth of a millisecond.
    const [x, y] = [dice.below(100 * PAGE_WIDTH) / 100, dice.below(100 * PAGE_HEIGHT) / 100];
    const time = dice.below(18_000_000) / 10_000;
    world.send({ do: 'touch', phase: 'move', finger, x, y, time });
  }
}

export const memory: Row = {
  id: 'memory',
  work: "The simulation's memory, before undo",
  target: '≤ 96 MB, and flat',
  async run({ minutes = 4 }) {
    const before = await liveMegabytes();
    const { world } = startBusyPage();
    world.send({ do: 'vouch', fingers: [] });
    const unlogged = await liveMegabytes();
    fillLog(world, new Dice(2));
    const fullLog = (await liveMegabytes()) - unlogged;
    const dice = new Dice(1);
    const sizes: number[] = [];
    for (let half = 0; half < 2; half++) {
      for (let second = 0; second < 30 * minutes; second++) stroke(world, dice);
      sizes.push((await liveMegabytes()) - before);
    }
    const most = Math.max(...sizes);
    const growth = sizes[1] - sizes[0];
    return {
      figure: `${round(most)} MB at most; ${growth.toFixed(1)} MB more in the second half of ${minutes} min`,
      isMet: most <= 96 && growth <= FLAT,
      details: [
        `layers and working space: ${round(world.layers[0].data.buffer.byteLength / 1e6)} MB`,
        `a full log of ${LONGEST_LOG} commands: ${round(fullLog)} MB`,
      ],
    };
  },
};
