import { views } from '@splodge/preset/view';
import { afterEach, expect, test, vi } from 'vitest';
import { catalogueOf, entriesOf } from '../src/choice';
import { isOut, putAway, setPutAway, withShelf, withThing } from '../src/grown-ups/put-away';
import { Stock } from '../src/stock';

const ALL = entriesOf(views);
const thing = (id) => ALL.find((entry) => entry.id === id);
const idsOut = (away) => ALL.filter((entry) => isOut(entry, away)).map(({ id }) => id);
const idsOn = (shelf, away) =>
  catalogueOf(views, away)
    .shelves.get(shelf)
    .map(({ id }) => id);

function storing(entries) {
  const stored = new Map(Object.entries(entries));
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
  });
}
afterEach(() => vi.unstubAllGlobals());

test('no two things share an id, a name or a picture', () => {
  for (const key of [({ id }) => id, ({ label }) => label, ({ icon }) => icon('#123456').body])
    expect(new Set(ALL.map(key)).size).toBe(ALL.length);
});

test('a drink is on the shelves once, and its refill takes its place if it is put away', () => {
  const shelved = [...catalogueOf(views).shelves.values()].flat();
  for (const word of [/cocoa/i, /\btea\b/i, /\bcola\b/i, /potion/i])
    expect(shelved.filter(({ label }) => word.test(label))).toHaveLength(1);
  expect(idsOn('drinks', ['away:mug'])).toContain('cocoa');
});

test('bleach is on a shelf with nothing to eat or drink', () => {
  expect(thing('bleach').shelf).toBe('workshop');
  const stuffs = ALL.filter((entry) => entry.shelf === 'workshop' && entry.with);
  expect(stuffs).toEqual([thing('bleach')]);
});

test('little ones have a dozen things besides the hand and the eraser, no fire, and no shelves to open', () => {
  const out = idsOut(['set:little']);
  expect(out).toHaveLength(14);
  expect(out.map(thing).filter(({ fire }) => fire)).toEqual([]);
  const { tools, loose, shelves, counts } = new Stock(catalogueOf(views, ['set:little']), []);
  expect([...tools, ...loose].map(({ id }) => id).sort()).toEqual(out.sort());
  expect([shelves.size, counts.tools[0]]).toEqual([0, tools.length]);
});

test("an art lesson has the art supplies, an outside plugin's too, and no food, toys or animals", () => {
  const out = idsOut(['set:art']);
  for (const id of ['brush', 'water', 'glue', 'glitter', 'salt', 'scissors', 'hair-dryer'])
    expect(out).toContain(id);
  for (const id of ['honey', 'football', 'cat', 'match', 'bleach']) expect(out).not.toContain(id);
  expect(isOut({ id: 'spots', shelf: 'paints' }, ['set:art'])).toBe(true);
});

test('any single thing can be put away, or taken out beside a set, but none brings fire back', () => {
  for (const entry of ALL.filter(({ shelf }) => shelf !== 'always')) {
    const away = withThing([], entry, false);
    expect(idsOut(away)).toEqual(idsOut([]).filter((id) => id !== entry.id));
    expect(withThing(away, entry, true)).toEqual([]);
    expect(isOut(entry, withThing(['set:little', 'fire'], entry, true))).toBe(!entry.fire);
  }
});

test('a shelf comes back as it was left, or whole if the set has nothing from it', () => {
  const on = (shelf) => ALL.filter((entry) => entry.shelf === shelf);
  const toys = withShelf(['away:marble'], 'toys', on('toys'), false);
  expect(withShelf(toys, 'toys', on('toys'), true)).toEqual(['away:marble']);
  expect(idsOn('treats', withShelf(['set:art'], 'treats', on('treats'), true))).toEqual(
    idsOn('treats'),
  );
});

// What the first release had on each shelf, and has moved since.
test.each([
  ['fire', ['match', 'candle'], ['hair-dryer']],
  ['paints', ['brush', 'sticker', 'confetti', 'sponge'], ['honey', 'eraser']],
  [
    'kitchen',
    ['flour', 'honey', 'mug', 'slime', 'mud', 'seeds', 'bleach'],
    ['water', 'glue', 'glitter', 'salt', 'hammer'],
  ],
  ['fire toys animals workshop', ['match', 'string', 'bubble-wand', 'cat', 'oven'], ['brush']],
])("the first release's setting '%s' still puts away what it meant", (setting, gone, kept) => {
  storing({ 'splodge-put-away': setting });
  const out = idsOut(putAway());
  expect(gone.filter((id) => out.includes(id) || !thing(id))).toEqual([]);
  expect(out).toEqual(expect.arrayContaining(kept));
  setPutAway([]);
  expect(putAway()).toEqual([]);
});
