import { createContact, isOnPage } from '@splodge/kernel';
import { gapBetween } from '@splodge/plugin-creatures';
import { describe, expect, test } from 'vitest';
import { rest } from '../src/mood';
import { apart, open, shown } from './open';

const HAND = { radius: 10, pressure: 0.5, firmness: 0.15, mass: 2, height: 20 };

test.each([
  ['keeps still', () => [256, 192]],
  ['races round', (t) => [256 + 190 * Math.cos(2 * t), 192 + 130 * Math.sin(2 * t)]],
])(
  'the cat chases a dot that %s, and lies down after 45 to 150 s',
  (_, path) => {
    const page = open()
      .place('cat', 100, 100)
      .down('a', 'laser', ...path(0));
    let seconds = 0;
    for (; seconds < 150 && page.thing('cat').doing !== 'lying'; seconds += 0.25)
      page.move('a', ...path(seconds)).wait(0.25);
    expect(seconds).toBeGreaterThan(45);
    expect(seconds).toBeLessThan(150);
    expect(page.wait(5).thing('cat').doing).toBe('lying');
  },
  30_000,
);

test('one long rest restores as much as many short ones', () => {
  const [once, often] = [0, 1].map(() => ({ energy: 0.2, boredom: 0.9 }));
  rest(once, 20);
  for (let n = 0; n < 1200; n++) rest(often, 1 / 60);
  expect(once.energy).toBeGreaterThan(0.5);
  expect(once.energy).toBeCloseTo(often.energy, 9);
  expect(once.boredom).toBeCloseTo(often.boredom, 9);
});

test('a time skip rests a cat that has been playing', () => {
  const page = open()
    .place('cat', 100, 100)
    .use('laser', [[400, 300]], 4);
  expect(page.thing('cat').energy).toBeLessThan(0.98);
  expect(page.send({ do: 'skip', seconds: 600 }).thing('cat').energy).toBeCloseTo(1, 6);
});

test('the dog comes whenever it is called, and the cat only sometimes', () => {
  const page = open().place('cat', 100, 100).place('dog', 100, 300);
  const comes = (kind, y) => {
    let count = 0;
    for (let call = 0; call < 16; call++) {
      page.tap(kind, page.thing(kind).x < 256 ? 450 : 60, y);
      if (page.thing(kind).doing === 'coming') count++;
    }
    return count;
  };
  expect(comes('dog', 300)).toBe(16);
  expect(comes('cat', 100)).toSatisfy((count) => count > 4 && count < 16);
  expect(page.things).toHaveLength(2);
});

test('the cat hisses and swats at the dog that comes close, and the dog backs off', () => {
  const page = open().place('cat', 300, 192, { asleep: true }).place('dog', 180, 192, { vx: 36 });
  page.until(() => page.happened('swatted').length > 0, 6);
  expect(page.happened('hissed').map(({ kind }) => kind)).toEqual(['cat']);
  const [cat, dog] = [page.thing('cat'), page.thing('dog')];
  page.wait(1.5);
  expect(apart(page.thing('cat'), cat)).toBeLessThan(5);
  expect(apart(page.thing('dog'), cat)).toBeGreaterThan(apart(dog, cat) + 30);
});

test('a cat has no quarrel with one of her own weight', () => {
  const page = open().place('cat', 300, 192, { asleep: true }).place('cat', 200, 192, { vx: 36 });
  expect(page.wait(4).happened('hissed')).toEqual([]);
});

test('left alone for two minutes they do many things, on the page and never on top of each other', () => {
  const page = open(2).place('cat', 350, 150).place('dog', 140, 220);
  const done = { cat: new Set(), dog: new Set() };
  for (let look = 0; look < 480; look++) {
    const [cat, dog] = page.wait(0.25).things;
    for (const pet of [cat, dog]) done[pet.kind].add(pet.doing);
    expect(isOnPage(cat.x, cat.y) && isOnPage(dog.x, dog.y)).toBe(true);
    expect(gapBetween(cat, dog, { x: 0, y: 0 })).toBeGreaterThan(-8);
  }
  expect(Math.min(done.cat.size, done.dog.size)).toBeGreaterThanOrEqual(5);
});

describe.each(['cat', 'dog'])('a %s', (kind) => {
  test('is brought by a tap, and walks off the page with all its paint when it is let go beyond it', () => {
    const page = open().spread('paint', [80, 192], 25, 1).tap(kind, 120, 192);
    expect(page.happened('arrived')).toHaveLength(1);
    page
      .use(
        kind,
        [
          [120, 192],
          [-30, 192],
        ],
        1,
      )
      .until(() => page.things.length === 0, 8);
    const { added, removed, present } = page.ledger.goop;
    expect(removed).toBeGreaterThan(0);
    expect(added - removed).toBeCloseTo(present, 6);
  });

  test('stays under a resting hand and shuts its eyes with pleasure', () => {
    const page = open().place(kind, 256, 192);
    page.wait(1.5, () => page.press({ ...HAND, x: 250, y: 192 }));
    expect(page.thing(kind)).toMatchObject({ x: 256, y: 192, doing: 'being-stroked' });
    expect(shown(page)[0].bliss).toBeGreaterThan(0.9);
    expect(page.wait(1.5).thing(kind).doing).not.toBe('being-stroked');
  });

  test.each([
    [256, 192],
    [20, 20],
    [500, 370],
  ])(
    'asleep at (%i, %i) wakes first, and then gets out from under a hanging blow in time',
    (x, y) => {
      const page = open().place(kind, x, y, { asleep: true });
      const blow = createContact({ x: x + 4, y: y + 3, radius: 14, pressure: 22 });
      const isHeld = () => page.world.hooks.holdBlow.call(blow);
      expect(isHeld()).toBe(true);
      expect(page.wait(0.2).thing(kind)).toMatchObject({ x, y, doing: 'waking' });
      page.until(() => !isHeld(), 1.7);
      expect(isOnPage(page.thing(kind).x, page.thing(kind).y)).toBe(true);
    },
  );

  test('jumps further from a harder press', () => {
    const [iron, hammer] = [1, 22].map(
      (pressure) =>
        open().place(kind, 256, 100).press({ x: 256, y: 90, pressure }).wait(0.6).thing(kind).y,
    );
    expect(iron).toBeGreaterThan(140);
    expect(hammer).toBeGreaterThan(iron + 20);
  });

  test('is never driven off the page by fright', () => {
    const page = open().place(kind, 256, 192);
    for (let bang = 0; bang < 8; bang++) {
      page.probe.sound('bang', page.thing(kind).x - 15, page.thing(kind).y, 1);
      page.wait(1);
    }
    expect(page.happened('startled').length).toBeGreaterThanOrEqual(4);
    expect(page.thing(kind).x).toBeLessThan(512);
  });

  test('comes back to its place after the table has been cleared', () => {
    const page = open().place(kind, 200, 150);
    page.world.hooks.clearTable.call();
    expect(page.things).toEqual([]);
    expect(apart(page.wait(7).thing(kind), { x: 200, y: 150 })).toBeLessThan(15);
  });
});

test("a cat puts up with a dog's paw", () => {
  const page = open()
    .place('cat', 256, 192)
    .press({ x: 256, y: 192, radius: 7, pressure: 0.6, firmness: 0.3, mass: 5 });
  expect(page.wait(0.5).events).toEqual([]);
});
