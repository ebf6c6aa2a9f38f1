import { Framer } from '@splodge/host';
import type { World } from '@splodge/kernel';
import { bodies } from '@splodge/plugin-bodies';
import { plugins } from '@splodge/preset';
import { checkScene, startScene } from '@splodge/scene';
import file from '../../../../scenes/settled-page.json';
import { insist, type Row, round, timings } from '../row';
import { sharesOf } from '../shares';
import { race } from '../timing';
import { Yardstick } from '../yardstick';

export const SETTLED_SCENE = checkScene(file);

function settlePage(): World {
  const { world } = startScene(SETTLED_SCENE, { plugins }).playTo();
  const paper = world.look().readings.paper as { water: number; pigment: number };
  insist(paper.water === 0 && paper.pigment > 0, 'there is no dry painting');
  insist(world.api(bodies).all().length === 35, 'there are not 35 things');
  return world;
}

export const settled: Row = {
  id: 'settled',
  work: 'A dry painting and 35 resting things',
  target: '≤ 0.01 yardstick, and no frame',
  run({ shares }) {
    const world = settlePage();
    const framer = new Framer(world);
    framer.take();
    let frames = 0;
    const step = (): void => {
      world.step();
      if (framer.take()) frames++;
    };
    const { ours, yardstick } = race({ ours: { step, turn: 300 }, yardstick: new Yardstick() }, 12);
    const ratio = ours.median / yardstick.median;
    const details = [
      timings('a step and the search for changes', ours),
      timings('the yardstick', yardstick),
    ];
    if (shares) details.push(sharesOf(world, () => Array.from({ length: 600 }, step)));
    return {
      figure: `${round(ratio)} yardstick; ${frames} frames posted`,
      isMet: ratio <= 0.01 && frames === 0,
      details,
    };
  },
};
