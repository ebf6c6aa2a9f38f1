import { cellAt, definePlugin } from '@splodge/kernel';
import { bodies } from '@splodge/plugin-bodies';
import { paper, spotAt } from '@splodge/plugin-paper';
import { expectLedgerToClose, openPage, trials } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { fold } from '../src';

const LEFT = [0, 0, 256, 384];
const RIGHT = [256, 0, 256, 384];
const FOLD = { do: 'fold' };
const RED = { colour: '#e8283c' };

function open(seed = 1, ...more) {
  const page = openPage([paper, fold, ...more], { seed });
  return { page, api: page.api(paper) };
}

test.each(trials())(
  'a blob is squashed, veined and shared with its mirror image (seed $seed)',
  ({ seed, at }) => {
    const { page, api } = open(seed);
    const [x, y] = [seed % 2 ? 150 : 380, Math.round(at(60, 0)[1])];
    const before = page.spread('paint', [x, y], 14, 5).ledger.goop.added;
    page.send(FOLD).wait(2.5);
    expectLedgerToClose(page.world);
    expect(page.ledger.goop.removed).toBe(0);
    expect(page.look(LEFT).paper.goop / before).toBeCloseTo(0.5, 1);
    expect(page.look(RIGHT).paper.goop / before).toBeCloseTo(0.5, 1);

    const [depths, gaps] = [[], []];
    for (let dy = -50; dy <= 50; dy++) {
      for (let dx = -50; dx <= 50; dx++) {
        const depth = api.goopAt(cellAt(x + dx, y + dy));
        if (depth < 0.3) continue;
        depths.push(depth);
        gaps.push(Math.abs(depth - api.goopAt(cellAt(511 - x - dx, y + dy))));
      }
    }
    depths.sort((a, b) => a - b);
    expect(depths.length).toBeGreaterThan(2 * Math.PI * 14 * 14);
    expect(depths[Math.floor(0.95 * depths.length)]).toBeGreaterThan(
      1.6 * depths[depths.length >> 1],
    );
    expect(Math.max(...gaps)).toBeLessThan(0.2);
  },
);

test.each([
  [1, true],
  [40, true],
  [90, false],
])('poster paint that is %d s old prints: %s', (seconds, prints) => {
  const { page, api } = open();
  const cover = (left) => {
    let sum = 0;
    for (let n = 0; n < 1600; n++)
      sum += api.marks.coatAt(spotAt(left + (n % 40) / 2, 100 + Math.floor(n / 40) / 2)) >>> 24;
    return sum / 1600 / 255;
  };
  for (let y = 100; y < 120; y += 0.5)
    for (let x = 100; x < 120; x += 0.5)
      api.marks.coat(spotAt(x, y), 'poster-paint', 0xe8283c, 1, 'test');
  page.send({ do: 'skip', seconds }).send(FOLD).wait(2.5);
  expect(cover(100)).toBe(1);
  if (prints) expect(cover(392)).toBeGreaterThan(0.6);
  else expect(cover(392)).toBe(0);
  expectLedgerToClose(page.world);
});

test('a wet wash prints, and so does the dust on wet paint; what is dry stays where it is', () => {
  const { page } = open();
  page
    .spread('water', [100, 60], 15, 0.3, RED)
    .spread('paint', [100, 120], 10, 1)
    .send({ do: 'skip', seconds: 600 });
  page.spread('flour', [100, 170], 10, 0.3).spread('water', [100, 240], 15, 0.3, RED);
  page.spread('paint', [100, 320], 10, 1).spread('flour', [100, 320], 10, 0.3);
  page.send(FOLD).wait(2.5);
  expect(page.look([256, 0, 256, 200]).paper).toMatchObject({ pigment: 0, goop: 0, dust: 0 });
  const printed = (top, matter) =>
    page.look([256, top, 256, 80]).paper[matter] / page.look([0, top, 512, 80]).paper[matter];
  expect(printed(200, 'pigment')).toBeGreaterThan(0.4);
  expect(printed(200, 'pigment')).toBeLessThan(0.6);
  expect(printed(280, 'goop')).toBeCloseTo(0.5, 1);
  expect(printed(280, 'dust')).toBeCloseTo(0.5, 1);
  expectLedgerToClose(page.world);
});

test('paint on the crease and in the corners is all kept', () => {
  const { page } = open();
  for (const place of [
    [256, 192],
    [0, 0],
    [511, 383],
    [256, 0],
  ])
    page.spread('paint', place, 12, 8);
  const before = page.look().paper.goop;
  page.send(FOLD).wait(2.5);
  expect(page.look().paper.goop).toBe(before);
  expectLedgerToClose(page.world);
});

test('a second press during a fold changes nothing, and a skip finishes it before the paint dries', () => {
  const [once, twice] = [false, true].map((isTwice) => {
    const { page } = open();
    page.spread('paint', [200, 100], 8, 4).send(FOLD).wait(0.3);
    if (isTwice) page.send(FOLD);
    page.wait(0.3).send({ do: 'skip', seconds: 600 });
    return page.look(RIGHT).paper;
  });
  expect(once.goop).toBeGreaterThan(300);
  expect(twice).toEqual(once);
});

test('the table is cleared first, and a loose thing is lifted and put back where it was', () => {
  const pebbles = {
    id: 'pebbles',
    version: '1.0.0',
    requires: { bodies: '^1.0.0' },
    setup: (context) =>
      context.require(bodies).define({
        id: 'pebble',
        build: { mass: 0.03, radius: 5, halfLength: 0, height: 5, bounce: 0.6, grip: 0.5, pull: 1 },
        voice: 'pebble',
        create: () => null,
      }),
  };
  const { page } = open(1, bodies, definePlugin(pebbles));
  let cleared = 0;
  page.world.hooks.clearTable.tap('test', () => cleared++);
  page.send({ do: 'place', kind: 'pebble', x: 400, y: 100 }).wait(0.2).send(FOLD);
  expect(cleared).toBe(1);
  const [pebble] = page.api(bodies).all();
  page.wait(1);
  expect(pebble.z).toBeGreaterThan(50);
  page.wait(1.6);
  expect(pebble).toMatchObject({ x: 400, y: 100, z: 0, awake: false });
  const after = cleared;
  page.wait(0.5);
  expect(cleared).toBe(after);
});
