import { GRAVITY } from '@splodge/kernel';
import { bodies } from '@splodge/plugin-bodies';
import { paper } from '@splodge/plugin-paper';
import { tilt } from '@splodge/plugin-tilt';
import { openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { oddments } from '../src';
import { ODDMENTS } from '../src/oddments';

const open = (...more) => openPage([bodies, oddments, ...more]);

test.each(ODDMENTS)(
  'a $id slides to a stop in v²/2μg, and starts on a slope just over its grip',
  ({ id, build: { grip } }) => {
    const slid = open().place(id, 50, 200, { vx: 150 }).wait(5).thing(id).x - 50;
    expect(slid / (150 ** 2 / (2 * grip * GRAVITY))).toBeCloseTo(1, 1);
    const moved = (x) =>
      open(tilt).place(id, 100, 200).send({ do: 'slope', x, y: 0 }).wait(1).thing(id).x > 100;
    expect([moved(grip - 0.01), moved(grip + 0.01)]).toEqual([false, true]);
  },
);

test('a sliding block sends a button flying, and a button hardly moves a block', () => {
  const struck = (one, other) =>
    open().place(one, 100, 200, { vx: 150 }).place(other, 135, 200).wait(3).thing(other).x - 135;
  expect(struck('block', 'button')).toBeGreaterThan(100);
  expect(struck('button', 'block')).toBeLessThan(1);
});

test('a sliding block ploughs through paint', () => {
  const page = open(paper).spread('paint', [130, 150], 5, 1.5, { to: [130, 250] });
  const inTheWay = () => page.look([125, 194, 10, 12]).paper.goop;
  const before = inTheWay();
  page.place('block', 100, 200, { vx: 260 }).wait(1.5);
  expect(inTheWay()).toBeLessThan(0.4 * before);
});
