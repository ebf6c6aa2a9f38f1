import { bodies } from '@splodge/plugin-bodies';
import { paper, SLOT } from '@splodge/plugin-paper';
import { tipping } from '@splodge/plugin-tipping';
import { expectLedgerToClose, openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { containers } from '../src';
import { open } from './kitchen';

const contents = (page) => page.api(bodies).all()[0].loads;

test.each(['mug', 'teacup', 'paper-cup', 'cola-bottle', 'flask'])(
  'what is poured on a %s goes in',
  (kind) => {
    const page = open()
      .place(kind, 200, 200, { fill: 0 })
      .use('pour', [[200, 200]], 0.5)
      .wait(0.3);
    expect(page.thing(kind).fill).toBeGreaterThan(0.05);
    expect(page.look().paper.water).toBe(0);
    expectLedgerToClose(page.world);
  },
);

test('what is poured beside a mug, or on a sealed bottle, lands on the paper', () => {
  const page = open()
    .place('mug', 200, 200, { fill: 0 })
    .place('cola-bottle', 300, 200, { fill: 0, sealed: true });
  page
    .use('pour', [[220, 200]], 0.2)
    .use('pour', [[300, 200]], 0.2)
    .wait(0.3);
  expect(page.things.map(({ fill }) => fill)).toEqual([0, 0]);
});

test('a bottle is filled, and picked up, by its neck where that is drawn', () => {
  const page = open()
    .place('cola-bottle', 200, 200, { fill: 0 })
    .use('pour', [[200, 173]], 0.3)
    .wait(0.3);
  expect(page.look().paper.water).toBe(0);
  expect(page.down('a', 'cola-bottle', 200, 173).things).toMatchObject([{ held: true }]);
});

test('ketchup is squeezed into a mug, which stays where it is', () => {
  const page = open().place('mug', 200, 200, { fill: 0 });
  page.use('squeeze', [[203, 200]], 0.6, { with: 'ketchup' }).wait(0.5);
  expect(contents(page)[SLOT.goop]).toBeGreaterThan(0);
  expect(page.look().paper.goop).toBe(0);
  expect(page.thing('mug')).toMatchObject({ x: 200, y: 200 });
});

test('a full mug runs over by just what is added', () => {
  const page = open()
    .place('mug', 200, 200)
    .use('pour', [[200, 200]], 0.4)
    .wait(0.6);
  const { added, removed } = page.ledger.water;
  expect(page.thing('mug').fill).toBeCloseTo(1, 5);
  expect(page.look().paper.water + removed).toBeCloseTo(added - 12_000, 0);
});

test('blue and yellow poured into one cup are green', () => {
  const page = open().place('paper-cup', 200, 200, { fill: 0 });
  for (const colour of ['#1f6fe0', '#fcd03b'])
    page.use('pour', [[200, 200]], 0.3, { with: 'water', colour });
  const mixed = page.wait(0.3).api(paper).colourOf(contents(page), 100);
  const [red, green, blue] = [16, 8, 0].map((shift) => (mixed >> shift) & 255);
  expect(green).toBeGreaterThan(Math.max(red, blue));
});

test('cold milk cools hot tea in proportion, and a drink left alone comes to the room', () => {
  const page = open().place('mug', 200, 200, { with: 'tea', fill: 0.2 });
  page.down('a', 'pour', 200, 200, { with: 'milk' }).wait(1);
  const { fill, temperature } = page.thing('mug');
  // Within the degree or two that it also loses to the room.
  expect(Math.abs(temperature - (80 * 0.2 + 6 * (fill - 0.2)) / fill)).toBeLessThan(2.5);
  expect(
    page.up('a').wait(0.2).send({ do: 'skip', seconds: 1000 }).thing('mug').temperature,
  ).toBeCloseTo(20, 1);
});

test('a mug holds any material to the brim, and the books close when it is put away', () => {
  const page = open();
  for (const { id } of page.api(paper).materials.list()) {
    page.place('mug', 30, 200, { with: id }).wait(1 / 60);
    expect(page.thing('mug').fill, id).toBeGreaterThan(0.99);
    page.api(bodies).remove(page.api(bodies).all()[0], 'put-away');
  }
  expectLedgerToClose(page.world);
});

test('with no pantry a mug holds brown water, and an unknown drink is refused by name', () => {
  const page = openPage([paper, bodies, tipping, containers]).place('mug', 200, 200);
  expect(page.ledger.water.present).toBe(12_000);
  expect(page.ledger.pigment.present).toBeGreaterThan(0);
  expect(() => page.place('mug', 100, 100, { with: 'watr' })).toThrow(/with.*did you mean 'water'/);
  expect(() => page.place('mug', 100, 100, { sealed: true })).toThrow(/sealed/);
  expect(page.things).toHaveLength(1);
});
