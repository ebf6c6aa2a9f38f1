import { air } from '@splodge/plugin-air';
import { paper } from '@splodge/plugin-paper';
import { expectLedgerToClose, openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { suds } from '../src';
import { MOST_BUBBLES } from '../src/bubbles';

const open = () => openPage([paper, air, suds]);

test('a wand blows bubbles while it is held, and more when it is waved', () => {
  const held = open().use('bubble-wand', [[250, 200]], 2);
  const waved = open().use(
    'bubble-wand',
    [
      [100, 200],
      [400, 200],
    ],
    2,
  );
  expect(held.things.length).toBeGreaterThan(3);
  expect(waved.things.length).toBeGreaterThan(1.5 * held.things.length);
  const blown = held.things.length;
  expect(held.wait(1).things).toHaveLength(blown);
});

test('a bubble drifts with the wind', () => {
  const page = open().place('bubble', 100, 200).send({ do: 'breeze', x: 60, y: 0 }).wait(3);
  expect(Math.abs(page.thing('bubble').vx - 60)).toBeLessThan(18);
  expect(page.thing('bubble').x).toBeGreaterThan(200);
});

test('a press pops it and leaves a trace of soapy water; a press beside it, or a tiny foot under it, does not', () => {
  const page = open().place('bubble', 200, 200, { id: 'b' });
  page.press({ x: 240, y: 200, radius: 10, pressure: 0.5, height: 20 });
  page.press({ x: 200, y: 200, radius: 1, pressure: 0.05 });
  expect(page.happened('popped')).toEqual([]);
  page.press({ x: 205, y: 200, radius: 10, pressure: 0.5, height: 20 });
  expect(page.happened('popped', 'b')).toHaveLength(1);
  expect(page.things).toEqual([]);
  expect(page.look([185, 185, 30, 30]).paper.water).toBeGreaterThan(0);
  expectLedgerToClose(page.world);
});

test('left alone, it pops by itself', () => {
  expect(open().place('bubble', 256, 192).wait(21).happened('popped')).toHaveLength(1);
});

test('one bubble too many pops the oldest', () => {
  const page = open();
  for (let n = 0; n <= MOST_BUBBLES; n++) page.place('bubble', 200, 200, { id: `b${n}` });
  expect(page.happened('popped').map(({ id }) => id)).toEqual(['b0']);
});
