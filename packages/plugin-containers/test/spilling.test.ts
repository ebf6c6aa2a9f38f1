import { bodies } from '@splodge/plugin-bodies';
import { balanceOf } from '@splodge/plugin-tipping';
import { expectLedgerToClose } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { knock, open } from './kitchen';

/** Seconds from first losing any until it has no more than `left`. */
function pouringTime(page, kind, left) {
  page.until(() => page.thing(kind).fill < 0.98, 3);
  const start = page.world.seconds;
  return page.until(() => page.thing(kind).fill < left, 8).world.seconds - start;
}

test.each([
  [0, 18.753],
  [0.1, 20.626],
  [0.2, 21.94],
  [0.4, 22.919],
  [0.65, 21.888],
  [0.85, 20.184],
  [1, 18.753],
])('a bottle filled to %s tips at %s°', (fill, degrees) => {
  const [bottle] = open().place('cola-bottle', 200, 200, { fill }).api(bodies).all();
  expect((balanceOf(bottle.data.stance) * 180) / Math.PI).toBeCloseTo(degrees, 2);
  expect(bottle.mass).toBeCloseTo(0.55 * (0.45 + 0.55 * fill), 5);
});

test('an emptied bottle goes over at a knock that only rattles a full one', () => {
  const after = (fill) =>
    knock(open().place('cola-bottle', 200, 200, { fill }), 'cola-bottle', 85).wait(2);
  expect(after(1).events.map(({ event }) => event)).toEqual(['rattled']);
  expect(after(0).thing('cola-bottle').standing).toBe(false);
});

test('a mug empties almost at once the way that it fell, and leaves a ring where it stood', () => {
  const page = knock(open().place('mug', 200, 200), 'mug', 200);
  expect(pouringTime(page, 'mug', 0.05)).toBeLessThan(0.6);
  const { x, fill } = page.wait(0.7).thing('mug');
  // The segment of a circle of 14 beyond a chord 12.4 from its middle.
  expect(fill).toBeCloseTo(0.023, 2);
  expect(page.look([x, 0, 512 - x, 384]).paper.water).toBeGreaterThan(0.9 * 12_000);
  expect(page.look([184, 186, 7, 30]).paper.pigment).toBeGreaterThan(1);
  // Its foot drags only a trace of the ring across the middle.
  expect(page.look([194, 197, 12, 12]).paper.pigment).toBeLessThan(0.05);
  expectLedgerToClose(page.world);
});

test('a bottle pours for seconds, and keeps what is below its neck', () => {
  const page = knock(open().place('cola-bottle', 200, 200, { with: 'water' }), 'cola-bottle', 200);
  expect(pouringTime(page, 'cola-bottle', 0.29)).toBeGreaterThan(2.5);
  // The segment of a circle of 10.19 beyond a chord 3.8 from its middle.
  expect(page.wait(1.5).thing('cola-bottle').fill).toBeCloseTo(0.268, 2);
  expectLedgerToClose(page.world);
});

test('honey leaves a mug more slowly, and a sealed bottle loses nothing', () => {
  const page = open()
    .place('mug', 100, 100, { with: 'honey' })
    .place('cola-bottle', 100, 300, { sealed: true });
  knock(knock(page, 'mug', 200), 'cola-bottle', 200).wait(2);
  expect(page.thing('mug').fill).toBeGreaterThan(0.3);
  expect(page.thing('mug').fill).toBeLessThan(0.95);
  expect(page.thing('cola-bottle')).toMatchObject({ standing: false, fill: 1 });
});

test('a skip finishes a spill', () => {
  const page = knock(open().place('mug', 200, 200), 'mug', 200);
  page.until(() => !page.thing('mug').standing, 2).send({ do: 'skip', seconds: 1 });
  expect(page.thing('mug').fill).toBeCloseTo(0.023, 2);
  expectLedgerToClose(page.world);
});
