import { air } from '@splodge/plugin-air';
import { bodies } from '@splodge/plugin-bodies';
import { heat } from '@splodge/plugin-heat';
import { paper } from '@splodge/plugin-paper';
import { expectLedgerToClose, openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { sticks } from '../src';

const open = () => openPage([air, bodies, heat, paper, sticks]);

test('a candle from the shelf is unlit, and a match at its wick lights it', () => {
  const page = open().tap('candle', 200, 200).wait(0.5);
  expect(page.thing('candle')).toMatchObject({ standing: true, lit: false, x: 200, y: 200 });
  expect(page.use('match', [[200, 165]], 0.5).thing('candle').lit).toBe(true);
});

test('a match at a wick spares the paper, and one beside a toothpick or away from the candle does not', () => {
  const burns = (kind, x) => {
    const page = open()
      .tap(kind, 200, 200)
      .wait(0.5)
      .use('match', [[x, 165]], 1);
    return page.world.api(heat).isBurning(x, 165, 20);
  };
  expect(burns('candle', 209)).toBe(false);
  expect(burns('candle', 230)).toBe(true);
  expect(burns('toothpick', 200)).toBe(true);
});

test('a lit candle burns down and drips real wax', () => {
  const page = open().place('candle', 200, 200);
  const { length } = page.thing('candle');
  page.wait(8);
  expect(page.thing('candle').length).toBeLessThan(length);
  expect(page.look([185, 185, 30, 30]).paper.goop).toBeGreaterThan(10);
  page.send({ do: 'skip', seconds: 3600 });
  expect(page.thing('candle').lit).toBe(false);
  expectLedgerToClose(page.world);
});

test('a gentle breeze leaves it lit, and a stiff one blows it out', () => {
  const blown = (x) =>
    open().place('candle', 200, 200).send({ do: 'breeze', x, y: 0 }).wait(1).happened('blown-out')
      .length;
  expect([blown(20), blown(60)]).toEqual([0, 1]);
});

test('the oven melts a candle into a puddle, and leaves a toothpick', () => {
  const page = open()
    .place('candle', 200, 200)
    .place('toothpick', 300, 200)
    .send({ do: 'oven' })
    .wait(4);
  expect(page.things.map(({ kind }) => kind)).toEqual(['toothpick']);
  expect(page.look([150, 150, 100, 100]).paper.goop).toBeGreaterThan(
    0.9 * Math.PI * 4.5 * 4.5 * 44,
  );
});

test('its own tool moves a planted stick, and a cancelled finger leaves it standing', () => {
  const page = open()
    .place('toothpick', 200, 200)
    .use(
      'toothpick',
      [
        [200, 190],
        [300, 190],
      ],
      1,
      { end: 'cancel' },
    )
    .wait(1);
  expect(page.things).toMatchObject([
    { x: expect.closeTo(300, -1), y: expect.closeTo(200, 0), standing: true },
  ]);
});
