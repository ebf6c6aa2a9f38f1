import { choosePlugins } from '@splodge/kernel';
import { heat } from '@splodge/plugin-heat';
import { smells } from '@splodge/plugin-smells';
import { expectLedgerToClose, openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { plugins } from '../src';

const open = (...ids) => openPage(choosePlugins(plugins, ['containers', 'pantry', ...ids]));

test.each([
  ['football', 18, 97.5],
  ['beach-ball', 22, 219.5],
])(
  'a real %s tips a real mug within a fiftieth of the speed that the rule gives',
  (ball, radius, speed) => {
    const stands = (share) =>
      open('rolling')
        .place('mug', 256, 192)
        .place(ball, 256, 192 + radius + 14.01, { vy: -share * speed })
        .wait(1.6)
        .thing('mug').standing;
    expect([stands(0.98), stands(1.02)]).toEqual([true, false]);
  },
);

test('a flicked palm knocks a mug flat, and a slow one slides it', () => {
  const swept = (to, seconds) =>
    open('hand')
      .place('mug', 200, 192)
      .use(
        'hand',
        [
          [165, 192],
          [to, 192],
        ],
        seconds,
        { end: 'cancel' },
      )
      .wait(1);
  expect(swept(225, 0.12).thing('mug')).toMatchObject({ standing: false, lean: Math.PI / 2 });
  const slid = swept(245, 2).thing('mug');
  expect(slid.standing).toBe(true);
  expect(slid.x).toBeGreaterThan(265);
});

test('the cuff shoves a mug that the palm missed, and lifts over it on a fingertip', () => {
  const swept = (size, y) =>
    open('hand')
      .place('mug', 200, y)
      .use(
        'hand',
        [
          [150, 100],
          [250, 100],
        ],
        1.5,
        { size },
      )
      .thing('mug').x;
  expect(swept(0.4, 127)).toBeGreaterThan(203);
  expect(swept(0, 127)).toBe(200);
});

test('the hand stands a fallen mug up', () => {
  const page = open('hand', 'rolling')
    .place('mug', 200, 192, { fill: 0 })
    .place('football', 160, 192, { vx: 120 })
    .wait(3);
  const { x, y, standing } = page.thing('mug');
  expect(standing).toBe(false);
  expect(page.tap('hand', x, y).wait(0.5).thing('mug').standing).toBe(true);
});

test('on a tilt the full bottle tips downhill, while the flask and a part-full bottle slide', () => {
  const page = open('tilt')
    .place('cola-bottle', 100, 60, { id: 'full', sealed: true })
    .place('cola-bottle', 100, 190, { id: 'part', fill: 0.4 })
    .place('flask', 100, 300);
  page.send({ do: 'slope', x: 0.33, y: 0 }).wait(1);
  expect(page.things.map(({ lean }) => lean)).toEqual([0, 0, 0]);
  page.send({ do: 'slope', x: 0.36, y: 0 }).wait(3);
  expect(page.thing('full')).toMatchObject({ standing: false, angle: 0 });
  // The draught down the slope nudges it by a hair.
  expect(page.thing('flask').x).toBeCloseTo(100, 3);
  page.send({ do: 'slope', x: 0.5, y: 0 }).wait(2);
  for (const name of ['part', 'flask']) {
    expect(page.thing(name).standing).toBe(true);
    expect(page.thing(name).x).toBeGreaterThan(140);
  }
});

test('a hammer pops a lid', () => {
  const page = open('presses')
    .place('cola-bottle', 200, 192, { sealed: true })
    .tap('hammer', 200, 192)
    .wait(0.6);
  expect(page.happened('popped')).toHaveLength(1);
});

test('a hot cup warms the paper round it, and a cold one does not', () => {
  const page = open('heat')
    .place('mug', 100, 192)
    .place('mug', 400, 192, { with: 'water' })
    .wait(3);
  expect(page.api(heat).temperatureAt(117, 192)).toBeGreaterThan(30);
  expect(page.api(heat).temperatureAt(417, 192)).toBe(20);
});

test('the oven boils some of a drink away, and a frozen one does not spill', () => {
  const page = open('heat', 'rolling').place('mug', 200, 192).send({ do: 'oven' }).wait(1.2);
  const { fill, temperature } = page.thing('mug');
  expect(temperature).toBeGreaterThan(95);
  expect(fill).toBeLessThan(0.9);
  page.send({ do: 'freezer' }).wait(1.2).place('football', 160, 192, { vx: 160 }).wait(1.5);
  expect(page.thing('mug').standing).toBe(false);
  expect(page.thing('mug').fill).toBeCloseTo(fill, 1);
  expectLedgerToClose(page.world);
});

test('an open bottle of cola smells sweet, and a sealed one does not', () => {
  const smelt = (sealed) =>
    open('smells')
      .place('cola-bottle', 200, 192, { sealed })
      .wait(1)
      .api(smells)
      .total({ likes: { sweet: 1 }, floor: 0 });
  expect(smelt(false)).toBeGreaterThan(0);
  expect(smelt(true)).toBe(0);
});
