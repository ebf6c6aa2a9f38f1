import { Framer } from '@splodge/host';
import { DT, World } from '@splodge/kernel';
import { plugins } from '@splodge/preset';
import { checkScene, ScenePlayer } from '@splodge/scene';
import file from '../../../../scenes/doodle.json';
import { insist, ms, type Row, round, timings } from '../row';
import { race, Samples, time } from '../timing';
import { Yardstick } from '../yardstick';

const SCENE = checkScene(file);
const MOST = 12;
/** Where the scene's monster has its eyes. */
const HEAD = { x: 132, y: 168 };

function drawMonster(world: World): void {
  const steps = SCENE.steps.filter(({ tool }) => tool === 'felt-pen' || tool === 'crayon');
  new ScenePlayer({ ...SCENE, seconds: 2.2, steps }, world, { keepsEvents: false }).playTo();
}

function stickEyes(world: World): void {
  world.send({ do: 'touch', phase: 'down', finger: 'eyes', tool: 'googly-eyes', ...HEAD });
  world.send({ do: 'touch', phase: 'up', finger: 'eyes' });
}

const countAwake = (world: World): number =>
  world.things().filter(({ kind, asleep }) => kind === 'doodle' && !asleep).length;

export const doodles: Row = {
  id: 'doodles',
  work: 'Twelve doodles, awake',
  target: 'add ≤ 0.1 yardstick to a step',
  run() {
    const [world, blank] = [new World({ plugins }), new World({ plugins })];
    drawMonster(blank);
    stickEyes(blank);
    for (let step = 0; step < 20; step++) blank.step();
    const { kind, fields } = blank.hooks.creation.call(blank.things()[0].id) ?? {};
    blank.restore({ parts: {} });
    for (let n = 0; n < MOST; n++)
      world.send({
        do: 'place',
        kind,
        x: 76 + 120 * (n % 4),
        y: 72 + 120 * Math.floor(n / 4),
        ...fields,
      });
    const runners = {
      ours: { step: () => world.step(), turn: 150 },
      none: { step: () => blank.step(), turn: 150 },
    };
    const { ours, none, yardstick } = race({ ...runners, yardstick: new Yardstick() }, 12);
    insist(countAwake(world) === MOST, 'twelve are not awake');
    const ratio = (ours.median - none.median) / yardstick.median;
    return {
      figure: `${round(ratio)} yardstick`,
      isMet: ratio <= 0.1,
      details: [
        timings('a step with them', ours),
        timings('a step without', none),
        timings('the yardstick', yardstick),
      ],
    };
  },
};

export const waking: Row = {
  id: 'waking',
  work: 'Waking a drawing',
  target: 'stalls a step by ≤ two frames',
  run() {
    const world = new World({ plugins });
    const framer = new Framer(world);
    drawMonster(world);
    const drawn = world.snapshot();
    const stalls = Array.from({ length: 10 }, () => {
      world.restore(drawn);
      framer.take();
      const ticks = Array.from({ length: 20 }, (_, tick) =>
        time(() => {
          if (tick === 0) stickEyes(world);
          world.step();
          framer.take();
        }),
      );
      insist(countAwake(world) === 1, 'it has not woken');
      return Math.max(...ticks);
    });
    const { worst, median } = new Samples(stalls);
    return {
      figure: `${ms(stalls[0])} the first time, and then ${ms(median)}`,
      isMet: worst <= 2000 * DT,
      details: [`the longest step of ten wakings: ${ms(worst)}`],
    };
  },
};
