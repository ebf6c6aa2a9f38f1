import { expectLedgerToClose, trials } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { BLUE, meddler, openSheet } from './sheet';

const grains = meddler(({ materials }) => {
  const row = { form: 'dust', colour: '#ffffff', solubility: 0.4 };
  materials.add({ ...row, id: 'sea-crystals', salt: 0.8 });
  materials.add({ ...row, id: 'plain-crystals' });
});

/** The colour at a grain and round it, as shares of the wash's, once `finish` has dried the page. */
function sprinkled(material, [x, y], wetFor, finish) {
  const { page, onPaper, ring } = openSheet(grains);
  page.spread('water', [x, y], 30, 0.3, { colour: BLUE }).wait(wetFor);
  finish(page.spread(material, [x, y], 1, 0.3));
  expectLedgerToClose(page.world);
  expect(page.look().paper.pigment).toBe(page.ledger.pigment.added);
  expect(page.world.layers.find(({ id }) => id.endsWith('stars')).data.some(Boolean)).toBe(false);
  const wash = ring(onPaper, x, y, 16, 22);
  return [ring(onPaper, x, y, 0, 1.5) / wash, ring(onPaper, x, y, 11, 15) / wash];
}
const wait = (page) => page.wait(30);
const skip = (page) => page.send({ do: 'skip', seconds: 600 });

test.each(trials())(
  'any salty grain leaves a small pale star in a wet wash (seed $seed)',
  ({ at }) => {
    const place = at(20, 10).map(Math.round);
    for (const [wetFor, finish] of [
      [1, wait],
      [14, wait],
      [1, skip],
    ]) {
      const [middle, beyond] = sprinkled('sea-crystals', place, wetFor, finish);
      expect(middle).toBeLessThan(0.5);
      expect(beyond).toBeGreaterThan(0.85);
    }
  },
);

test('a grain with no salt leaves none, and nor does salt on a dry wash', () => {
  expect(sprinkled('plain-crystals', [100, 100], 1, wait)[0]).toBeGreaterThan(0.8);
  expect(sprinkled('sea-crystals', [100, 100], 30, skip)[0]).toBeGreaterThan(0.8);
});

test('salt that lies on goop makes no star in the wash beneath', () => {
  const { page } = openSheet(grains);
  page.spread('water', [100, 100], 30, 0.3, { colour: BLUE }).spread('plastic', [100, 100], 9, 1);
  page.spread('sea-crystals', [100, 100], 1, 0.3).wait(1);
  expect(page.world.layers.find(({ id }) => id.endsWith('stars')).data.some(Boolean)).toBe(false);
});
