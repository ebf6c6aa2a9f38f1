import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { Dice, TAU } from '@splodge/math';
import { plugins } from '@splodge/preset';
import { startScene } from '@splodge/scene';
import { bouncing, createFloor } from '../discs/floor';
import { ours } from '../discs/ours';
import { insist, ms, type Row, round } from '../row';
import { type Runner, race } from '../timing';
import { wetPage } from '../wet-page';

function ants(count: number): Runner {
  const dice = new Dice(1);
  const steps = Array.from({ length: count }, () => ({
    do: 'place',
    kind: 'ant',
    x: dice.between(0.2, 0.8) * PAGE_WIDTH,
    y: dice.between(0.2, 0.8) * PAGE_HEIGHT,
    angle: dice.between(0, TAU),
  }));
  const { world } = startScene({ splodge: 1, seconds: 0, steps }, { plugins });
  return {
    step: () => world.step(),
    prepare: () => insist(world.things().length === count, 'ants have gone home'),
    turn: 30,
  };
}

function bodies(count: number): Runner {
  const floor = createFloor(count);
  return bouncing(ours(floor), floor);
}

function wetRows(rows: number): Runner {
  const world = wetPage(rows);
  return { step: () => world.step(), turn: 8, batch: 2 };
}

const WORKS = [
  { name: 'ants', create: ants, few: 60 },
  { name: 'bodies', create: bodies, few: 350 },
  { name: 'wet rows', create: wetRows, few: 32 },
];

export const scaling: Row = {
  id: 'scaling',
  work: 'Ten times the ants, bodies or wet area',
  target: '≤ 12 times the cost',
  run() {
    const results = WORKS.map(({ name, create, few }) => {
      const { small, large } = race({ small: create(few), large: create(10 * few) }, 15, 5);
      const detail = `${few} ${name}: ${ms(small.median)}; ${10 * few}: ${ms(large.median)}`;
      return { name, ratio: large.median / small.median, detail };
    });
    return {
      figure: results.map(({ name, ratio }) => `${name} ${round(ratio)}`).join(', '),
      isMet: results.every(({ ratio }) => ratio <= 12),
      details: results.map(({ detail }) => detail),
    };
  },
};
