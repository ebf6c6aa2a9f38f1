import { PAGE_HEIGHT, PAGE_WIDTH, World } from '@splodge/kernel';
import { Dice } from '@splodge/math';
import { plugins } from '@splodge/preset';
import { ScenePlayer, type SceneStep } from '@splodge/scene';
import { type Cost, measure, worst } from '../measure';
import { openPlayed } from '../played/pages';
import { SEEDS } from '../played/plays';
import { insist, type Options, type Row, round } from '../row';

/** Cells a second: a sweep of the arm, and a scribble. */
const SPEED = { sweep: 400, scribble: 200 };
const MARGIN = 20;

/** A finger that goes from one side of the page to the other and back, for a little longer than `seconds`. */
function zigzag(tool: string, size: number, speed: number, seconds: number, dice: Dice): SceneStep {
  const height = (): number => dice.between(MARGIN, PAGE_HEIGHT - MARGIN);
  const path = [[dice.between(MARGIN, PAGE_WIDTH - MARGIN), height()]];
  let length = 0;
  for (let side = dice.below(2); length <= speed * (seconds + 0.1); side ^= 1) {
    const [fromX, fromY] = path[path.length - 1];
    const [x, y] = [side ? PAGE_WIDTH - MARGIN : MARGIN, height()];
    path.push([x, y]);
    length += Math.hypot(x - fromX, y - fromY);
  }
  const colour = tool === 'brush' ? { colour: '#3583d8' } : {};
  return { do: 'use', tool, size, ...colour, path, seconds: length / speed };
}

/** Times some fingers on each played page. Each is played twice, to warm the engine up. */
function timeFingers(
  world: World,
  options: Options,
  name: string,
  seconds: number,
  fingers: (dice: Dice) => SceneStep[],
): Cost[] {
  const costs = [...SEEDS, ...SEEDS].map((seed) => {
    openPlayed(world, options, seed);
    const steps = fingers(new Dice(seed));
    const player = new ScenePlayer({ splodge: 1, seconds, steps }, world, { keepsEvents: false });
    const prepare = (): void => insist(world.gestures.length === steps.length, 'a finger is up');
    return measure(`${name}, seed ${seed}`, seconds, { step: () => player.step(), prepare });
  });
  return costs.slice(SEEDS.length);
}

export const swept: Row = {
  id: 'swept',
  work: 'A played page, with a hand and a brush sweeping across it',
  target: '≤ 1 yardstick',
  needsPages: true,
  run(options) {
    const seconds = 6;
    const costs = timeFingers(new World({ plugins }), options, 'a step', seconds, (dice) =>
      ['hand', 'brush'].map((tool) => zigzag(tool, 0.6, SPEED.sweep, seconds, dice)),
    );
    const median = worst(costs, 'median');
    return {
      figure: `${round(median)} yardstick`,
      isMet: median <= 1,
      details: costs.map(({ detail }) => detail),
    };
  },
};

export const tenFingers: Row = {
  id: 'ten-fingers',
  work: 'A played page, with ten fingers at the largest size',
  target: '≤ 1 yardstick',
  needsPages: true,
  run(options) {
    const seconds = 2;
    const world = new World({ plugins });
    const tools = ['brush', 'eraser', 'sponge', 'hand'].map((tool) => {
      const costs = timeFingers(world, options, tool, seconds, (dice) =>
        Array.from({ length: 10 }, () => zigzag(tool, 1, SPEED.scribble, seconds, dice)),
      );
      return { tool, costs, median: worst(costs, 'median') };
    });
    return {
      figure: tools.map(({ tool, median }) => `${tool} ${round(median)}`).join(', '),
      isMet: worst(tools, 'median') <= 1,
      details: tools.flatMap(({ costs }) => costs.map(({ detail }) => detail)),
    };
  },
};
