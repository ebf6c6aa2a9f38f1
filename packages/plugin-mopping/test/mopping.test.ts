import { bodies, SUBSTANCES } from '@splodge/plugin-bodies';
import { oddments } from '@splodge/plugin-oddments';
import { paper } from '@splodge/plugin-paper';
import { expectLedgerToClose, openPage, trials } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { mopping } from '../src';
import { PER_PATCH } from '../src/figures';

const open = (...more) => openPage([bodies, oddments, paper, mopping, ...more]);

/** The colour, cover and damp of each patch, as they are drawn. */
function stains({ world }) {
  const patches = [];
  world.hooks.show.call({
    add({ id }, _pose, extra) {
      if (id !== 'mopping.stains') return;
      for (let at = 0; at < extra.length; at += PER_PATCH)
        patches.push([...extra.slice(at, at + PER_PATCH)]);
    },
  });
  return patches;
}

test.each(trials())('one wipe, slow or quick, takes a puddle or a blob off the page', ({ at }) => {
  for (const [material, form, seconds] of [
    ['water', 'water', 0.2],
    ['paint', 'goop', 1],
  ]) {
    const page = open().spread(material, at(0, 0), 14, 1);
    const before = page.look().paper[form];
    page.down('a', 'towel', ...at(-70, 0)).wait(0.4);
    for (let n = 1; n <= 12; n++) page.move('a', ...at(-70 + 12 * n, 0)).wait(seconds / 12);
    expect(page.thing('towel').mopped).toBeGreaterThan(0.7 * before);
    if (form === 'goop') expect(page.look().paper.goop).toBeLessThan(0.05 * before);
    expectLedgerToClose(page.world);
  }
});

test('it stains where it lay on paint, in that colour, and nowhere else', () => {
  const page = open()
    .spread('paint', [180, 200], 5, 1, { colour: '#e8283c' })
    .place('towel', 200, 200)
    .wait(1);
  const stained = stains(page).filter(([, cover]) => cover > 0.3);
  expect(stained.length).toBeGreaterThan(0);
  expect(stained.length).toBeLessThan(4);
  for (const [colour] of stained) expect(colour >> 16).toBeGreaterThan(2 * ((colour >> 8) & 255));
});

test('it darkens with water, and is dry after an hour', () => {
  const page = open().spread('water', [200, 200], 20, 1).place('towel', 200, 200).wait(1);
  const dampest = () => Math.max(...stains(page).map(([, , damp]) => damp));
  expect(dampest()).toBeGreaterThan(0.5);
  page.send({ do: 'skip', seconds: 3600 });
  expect(dampest()).toBe(0);
  expectLedgerToClose(page.world);
});

test('it never fills up', () => {
  const page = open().place('towel', 200, 200);
  for (let n = 0; n < 5; n++) page.spread('paint', [200, 200], 15, 6).wait(1.5);
  expect(page.look([185, 185, 30, 30]).paper.goop).toBeLessThan(100);
  expectLedgerToClose(page.world);
});

test("another team's cloth mops too, and wood does not", () => {
  const rag = {
    id: 'rag',
    version: '1.0.0',
    requires: { bodies: '^1.0.0' },
    setup(context) {
      const build = {
        mass: 0.02,
        radius: 15,
        halfLength: 0,
        height: 3,
        bounce: 0,
        grip: 1,
        pull: 1,
      };
      context
        .require(bodies)
        .define({ id: 'rag', build, madeOf: SUBSTANCES.cloth, voice: '', create: () => null });
    },
  };
  const left = (kind) =>
    open(rag).spread('paint', [200, 200], 6, 1).place(kind, 200, 200).wait(1.5).look().paper.goop;
  expect(left('rag')).toBeLessThan(0.05 * left('block'));
});

test.each(trials())('a spoon carries a spoonful, and tips it out where it is let go', ({ at }) => {
  // The bowl is 21 cells to the left of the finger.
  const finger = (ahead) => [at(ahead, 0)[0] + 21, at(ahead, 0)[1]];
  const page = open()
    .spread('paint', at(-40, 0), 10, 1.5)
    .down('a', 'spoon', ...finger(-80))
    .wait(0.4);
  for (let ahead = -76; ahead <= 80; ahead += 4) page.move('a', ...finger(ahead)).wait(1 / 60);
  const [x, y] = at(80, 0);
  const there = () => page.look([x - 12, y - 12, 24, 24]).paper.goop;
  const before = there(page.wait(0.3));
  expectLedgerToClose(page.world);
  expect(there(page.up('a').wait(0.1)) - before).toBeGreaterThan(150);
  expectLedgerToClose(page.world);
});

test('each of eight cloths soaks up what it lies on within two seconds', () => {
  const page = open();
  const places = Array.from({ length: 8 }, (_, n) => [70 + 120 * (n % 4), 100 + 180 * (n >> 2)]);
  for (const place of places) page.spread('honey', place, 8, 1).place('towel', ...place);
  const before = page.look().paper.goop;
  // Each tenth of a second leaves 0.7 of it, once it has landed.
  expect(page.wait(2).look().paper.goop / before).toBeLessThan(2 * 0.7 ** 16);
  expectLedgerToClose(page.world);
});
