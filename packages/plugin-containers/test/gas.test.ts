import { suds } from '@splodge/plugin-suds';
import { expectLedgerToClose } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { knock, open, sift } from './kitchen';

/** Cells³ of water on the paper more than 30 cells to either side of x = 200. */
const thrown = (page) => page.look().paper.water - page.look([170, 0, 60, 384]).paper.water;

test.each([
  ['cola', 'mints', 0.2, 0.4],
  ['vinegar', 'baking-soda', 0.7, 1],
])('%s with %s froths over a mug and sprays from a bottle', (drink, powder, seconds, size) => {
  const after = (kind) =>
    sift(open().place(kind, 200, 200, { with: drink }), powder, 200, 200, seconds, size).wait(1.9);
  const [mug, bottle] = [after('mug'), after('cola-bottle')];
  expect(mug.happened('sprayed')).toHaveLength(0);
  expect(mug.thing('mug').fill).toBeLessThan(0.97);
  expect(thrown(mug)).toBeLessThan(5);
  expect(bottle.happened('sprayed').length).toBeGreaterThan(0);
  expect(thrown(bottle)).toBeGreaterThan(20);
  for (const page of [mug, bottle]) expectLedgerToClose(page.world);
});

test('left alone, cola neither froths over nor pops its lid', () => {
  const page = open()
    .place('cola-bottle', 100, 200)
    .place('cola-bottle', 200, 200, { sealed: true })
    .wait(20);
  expect(page.events).toEqual([]);
  expect(page.things.map(({ fill }) => fill)).toEqual([1, 1]);
});

test('a soapy potion makes foam that outlasts the froth of cola', () => {
  const left = (drink) => {
    const page = sift(open(suds).place('flask', 200, 200, { with: drink }), 'mints', 200, 200).wait(
      1.2,
    );
    expectLedgerToClose(page.world);
    return (
      page.send({ do: 'skip', seconds: 10 }).world.look().readings.foam + page.thing('flask').foam
    );
  };
  expect(left('foam-potion')).toBeGreaterThan(10_000);
  expect(left('cola')).toBeLessThan(100);
});

test('a lid that is carried to a bottle seals it without shoving it, and does not fit a mug', () => {
  const page = open().place('cola-bottle', 200, 200).place('mug', 300, 200);
  page
    .use(
      'lid',
      [
        [140, 200],
        [200, 200],
      ],
      0.4,
    )
    .tap('lid', 300, 200)
    .wait(0.5);
  expect(page.thing('cola-bottle')).toMatchObject({ sealed: true, x: 200 });
  expect(page.things.map(({ kind }) => kind)).toEqual(['cola-bottle', 'mug', 'lid']);
});

test('under a lid the pressure builds until it pops, the bottle sprays, and the lid is loose again', () => {
  const page = sift(
    open().place('cola-bottle', 200, 200, { fill: 0.8 }),
    'mints',
    200,
    200,
    0.05,
  ).wait(0.15);
  page.place('lid', 200, 200, { id: 'top' }).wait(0.1);
  const early = page.thing('cola-bottle').pressure;
  expect(early).toBeGreaterThan(0);
  expect(page.wait(0.1).thing('cola-bottle').pressure).toBeGreaterThan(early);
  page.until(() => page.happened('popped').length > 0, 3).wait(3);
  expect(page.happened('sprayed').at(-1).at).toBeGreaterThanOrEqual(page.happened('popped')[0].at);
  expect(page.thing('top')).toMatchObject({ kind: 'lid', z: 0 });
  expect(page.thing('cola-bottle')).toMatchObject({ sealed: false, pressure: 0 });
  expectLedgerToClose(page.world);
});

test('a hard press pops a lid, and neither a soft one nor a miss does', () => {
  const page = open().place('flask', 200, 200, { sealed: true });
  page
    .press({ x: 200, y: 200, radius: 8, pressure: 1 })
    .press({ x: 230, y: 200, radius: 8, pressure: 22 });
  expect(page.happened('popped')).toHaveLength(0);
  expect(page.press({ x: 200, y: 200, radius: 8, pressure: 2.5 }).happened('popped')).toHaveLength(
    1,
  );
});

test('a tumble shakes gas out of a sealed cola', () => {
  const page = knock(
    open().place('cola-bottle', 200, 200, { sealed: true }),
    'cola-bottle',
    200,
  ).wait(2.5);
  expect(page.thing('cola-bottle').pressure).toBeGreaterThan(0.2);
});
