import { air } from '@splodge/plugin-air';
import { createLoad, ONE, paper, SLOT, SOLUTES } from '@splodge/plugin-paper';
import { expectLedgerToClose, openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { suds } from '../src';
import { MOST_DOLLOPS } from '../src/foam';

function whip(page, { soap = 0, gas = 9000, radius = 4, x = 200 } = {}) {
  const load = createLoad();
  page.api(paper).make(load, 'test', 'water', 300, '#e8283c');
  load[SLOT.solutes + SOLUTES.indexOf('soap')] = soap * 300 * ONE;
  page.api(suds).froth(x, 200, radius, load, 1, gas);
  return page;
}
const open = (...more) => openPage([paper, suds, ...more]);
const foamIn = (page, rect) => page.look(rect).foam;

test('soap traps more gas, and its foam lasts far longer', () => {
  const [plain, soapy] = [0, 0.05].map((soap) => whip(open(), { soap }));
  const [plainAtFirst, soapyAtFirst] = [plain, soapy].map((page) => foamIn(page));
  expect(soapyAtFirst).toBeGreaterThan(2 * plainAtFirst);
  expect(foamIn(plain.wait(8))).toBeLessThan(0.02 * plainAtFirst);
  expect(foamIn(soapy.wait(8))).toBeGreaterThan(0.7 * soapyAtFirst);
});

test('foam drains back to the liquid that it was made of', () => {
  const page = whip(open());
  expect(page.look().paper.pigment).toBe(0);
  expectLedgerToClose(page.wait(1).world);
  page.until(() => page.world.steps % 30 === 0 && foamIn(page) === 0, 20);
  expect(page.look().paper.pigment).toBe(page.ledger.pigment.added);
});

test('foam piles up and pushes outward as more is made, and then stays heaped', () => {
  const page = open();
  for (let n = 0; n < 10; n++) whip(page, { soap: 0.1, gas: 4000 }).wait(0.1);
  page.wait(2);
  const all = foamIn(page);
  expect(foamIn(page, [190, 190, 20, 20])).toBeLessThan(0.3 * all);
  expect(foamIn(page, [110, 110, 180, 180])).toBe(all);
});

test('a blow squashes the foam under it, and a sweep ploughs a path through it', () => {
  const slapped = whip(open(), { soap: 0.1 }).wait(1);
  const before = foamIn(slapped);
  slapped.press({ x: 200, y: 200, radius: 40, pressure: 1.9, vz: -100 });
  expect(foamIn(slapped)).toBeLessThan(0.3 * before);

  const swept = whip(open(), { soap: 0.1, gas: 30_000, radius: 25 }).wait(1);
  const path = [170, 195, 60, 10];
  expect(foamIn(swept, path)).toBeGreaterThan(0);
  const all = foamIn(swept);
  for (let x = 130; x < 280; x += 6)
    swept.press({ x, y: 200, sweptX: 6, radius: 10, pressure: 0.2 });
  expect(foamIn(swept, path)).toBe(0);
  expect(foamIn(swept)).toBeGreaterThan(0.8 * all);
  expectLedgerToClose(swept.world);
});

test('a strong wind slides foam and a gentle one does not', () => {
  const blown = (x) =>
    foamIn(
      whip(open(air), { soap: 0.1, gas: 1500 }).send({ do: 'breeze', x, y: 0 }).wait(2),
      [225, 0, 280, 384],
    );
  expect(blown(15)).toBe(0);
  expect(blown(100)).toBeGreaterThan(0);
});

test('more foam than there are dollops for is kept, and a skip drains it all', () => {
  const page = open();
  const calls = Math.ceil(MOST_DOLLOPS / 15);
  for (let n = 0; n < calls; n++) whip(page, { soap: 1, gas: 10_000, radius: 150, x: 256 });
  expect(foamIn(page)).toBeGreaterThan(0.99 * 10_000 * calls);
  expect(foamIn(page.send({ do: 'skip', seconds: 3600 }))).toBe(0);
  expectLedgerToClose(page.world);
});
