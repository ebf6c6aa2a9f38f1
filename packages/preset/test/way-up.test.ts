import { openPage } from '@splodge/testkit';
import { describe, expect, test } from 'vitest';
import { plugins } from '../src';

// On a turned sheet, up the screen is towards the page's left.
describe.each([
  ['as it lies', false, [0, -1], [-1, 0]],
  ['turned', true, [-1, 0], [0, -1]],
])('on a sheet %s', (_name, turned, up, aside) => {
  const open = () => openPage(plugins).send({ do: 'turn' }).send({ do: 'turn', turned });
  const along = ([x, y], far) => [200 + far * x, 200 + far * y];

  test('a match lights a candle at the wick that a child sees', () => {
    const isLitFrom = (way) =>
      open()
        .tap('candle', 200, 200)
        .wait(0.5)
        .use('match', [along(way, 36)], 0.2)
        .thing('candle').lit;
    expect([isLitFrom(up), isLitFrom(aside)]).toEqual([true, false]);
  });

  test('water goes into a bottle at the mouth that a child sees', () => {
    const spiltFrom = (way) => {
      const page = open().place('cola-bottle', 200, 200, { fill: 0 });
      page.use('pour', [along(way, 27)], 0.2, { with: 'water' }).wait(1);
      return page.look().paper.water;
    };
    expect(spiltFrom(up)).toBe(0);
    expect(spiltFrom(aside)).toBeGreaterThan(0);
  });

  test('a hand catches a bottle by its neck', () => {
    const isHeldFrom = (way) =>
      open()
        .place('cola-bottle', 200, 200)
        .down('a', 'hand', ...along(way, 30))
        .wait(0.1)
        .thing('cola-bottle').held;
    expect([isHeldFrom(up), isHeldFrom(aside)]).toEqual([true, false]);
  });
});
