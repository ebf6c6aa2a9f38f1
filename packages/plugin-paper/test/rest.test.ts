import { cellAt } from '@splodge/kernel';
import { expectLedgerToClose, trials } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { lab } from './lab';
import { meddler, openSheet, sloping } from './sheet';

const isAsleep = ({ water, goop, film, dust }) =>
  [water, goop, film, dust].every(({ isAwake }) => !isAwake);

test.each(trials())('two goops that touch rest in forty seconds (seed $seed)', ({ at }) => {
  const { page, sheet } = openSheet();
  page.spread('honey', at(0, 0), 14, 3).spread('ketchup', at(14, 0), 14, 3);
  page.until(() => isAsleep(sheet), 41).wait(5);
  const mark = page.world.mark();
  page.wait(10);
  expect(sheet.goop.newest).toBeLessThanOrEqual(mark);
  expectLedgerToClose(page.world);
});

test('a trail that never runs does not keep the honey beneath it from resting', () => {
  const slime = meddler(({ materials }) =>
    materials.add({ id: 'slime', form: 'film', colour: '#ffffff' }),
  );
  const { page, sheet } = openSheet(slime);
  page.spread('honey', [104, 104], 24, 4);
  for (let n = 0; n < 42; n++) page.spread('slime', [84 + n, 104], 2, 0.5).wait(1);
  expect(sheet.goop.awake.some((awake) => awake & 2)).toBe(false);
});

test('honey that has come to rest levels again where it is stirred', () => {
  const { page, sheet, read } = openSheet();
  page.spread('honey', [60, 104], 24, 2, { to: [120, 104] }).until(() => isAsleep(sheet), 60);
  const depth = read(sheet.goop, 104, 104);
  page.press({ x: 104, y: 104, radius: 3, plough: 1 });
  expect(read(sheet.goop, 104, 104)).toBeLessThan(depth / 2);
  page.wait(20);
  expect(read(sheet.goop, 104, 104)).toBeGreaterThan(0.9 * depth);
});

test.each(trials())(
  'left alone, a pool rests though one end is still stirred (seed $seed)',
  ({ at }) => {
    const [near, far] = [at(-80), at(80)];
    const { page, sheet } = openSheet(lab);
    page.spread('honey', near, 30, 6, { to: far }).tap('feather', 5, 5);
    const movesFarOff = (seconds) => {
      const before = sheet.goop.data[cellAt(...far)];
      for (let n = 0; n < seconds; n++)
        page.press({ x: near[0], y: near[1], radius: 3, plough: 1 }).wait(1);
      return sheet.goop.data[cellAt(...far)] !== before;
    };
    movesFarOff(60);
    expect(movesFarOff(10)).toBe(true);
    // The last full nudge lasts for 29 s.
    movesFarOff(30);
    expect(movesFarOff(10)).toBe(false);
    page.world.hooks.clearTable.call();
    expect(movesFarOff(20)).toBe(true);
  },
);

test('a paw in a long ridge of ketchup leaves its far end asleep', () => {
  const { page, sheet } = openSheet();
  page.spread('ketchup', [60, 104], 14, 12, { to: [260, 104] }).until(() => isAsleep(sheet), 60);
  const mark = page.wait(30).world.mark();
  page.press({ x: 72, y: 104, radius: 4, plough: 1 }).until(() => isAsleep(sheet), 30);
  const stampAt = (x) => sheet.goop.stamps[sheet.goop.tileOf(104 * 512 + x)];
  expect(stampAt(72)).toBeGreaterThan(mark);
  expect(stampAt(200)).toBeLessThanOrEqual(mark);
});

test.each([
  ['a crust leaves the sheet asleep', 0.2, false],
  ['a heap wakes it', 2, true],
])('melting %s', (_, depth, wakes) => {
  const { page, api, sheet } = openSheet();
  page.spread('ketchup', [100, 100], 12, depth).send({ do: 'skip', seconds: 3600 });
  page.until(() => isAsleep(sheet), 60);
  api.melt(100 * 512 + 100, 0.1);
  expect(sheet.goop.isAwake).toBe(wakes);
});

test('honey that barely creeps is worked out on few beats', () => {
  const { page, sheet } = openSheet();
  page.spread('honey', [104, 104], 30, 3).wait(25);
  let changes = 0;
  let { revision } = sheet.traces;
  page.wait(4, () => {
    if (sheet.traces.revision !== revision) changes++;
    ({ revision } = sheet.traces);
  });
  // Four seconds have 120 beats.
  expect(changes).toBeGreaterThan(0);
  expect(changes).toBeLessThan(60);
});

test('on a slope honey is still running after a minute', () => {
  const { page, sheet, extent } = openSheet(sloping(0.1));
  page.spread('honey', [40, 100], 12, 4).wait(65);
  const { x } = extent(sheet.goop);
  page.wait(10);
  expect(extent(sheet.goop).x).toBeGreaterThan(x + 1);
});

test('thick ketchup goes on setting while the sheet sleeps, and is drawn again only when she is there', () => {
  const { page, sheet, read } = openSheet(
    meddler((_, context) => context.tool({ id: 'finger', down() {} })),
  );
  page.spread('ketchup', [100, 100], 20, 2).wait(90);
  expect(isAsleep(sheet)).toBe(true);
  const mark = page.world.mark();
  page.wait(150);
  // It sets a cell deep in 240 s, in strides of under 9 s.
  expect(Math.abs(read(sheet.set, 100, 100) - 1)).toBeLessThan(9 / 240);
  expect(sheet.set.newest).toBeGreaterThan(mark);
  expect(sheet.set.newestSeen).toBeLessThanOrEqual(mark);
  page.tap('finger', 400, 300).wait(9);
  expect(sheet.set.newestSeen).toBeGreaterThan(mark);
});

test('drying weather hurries goop that had been left to set', () => {
  let haste = 1;
  const { page, sheet, read } = openSheet(
    meddler(({ hooks }, context) => context.on(hooks.weather, ({ drying }) => drying.fill(haste))),
  );
  page.spread('ketchup', [100, 100], 20, 2).wait(60);
  const before = read(sheet.set, 100, 100);
  haste = 20;
  page.wait(6);
  expect(read(sheet.set, 100, 100) - before).toBeCloseTo((20 * 6) / 240, 0.8);
});

test('a page that is saved while its goop settles and sets goes on the same', () => {
  const [first, second] = [openSheet().page, openSheet().page];
  first.spread('honey', [100, 100], 12, 3).spread('ketchup', [112, 100], 12, 3).wait(25);
  second.world.restore(first.world.snapshot());
  expect(second.wait(50).world.hash()).toBe(first.wait(50).world.hash());
});

test('slow creep is drawn less often than it is worked out, and is all drawn in the end', () => {
  const { page, sheet } = openSheet();
  const { goop } = sheet;
  const tile = goop.tileOf(104 * 512 + 120);
  page.spread('honey', [104, 104], 14, 3).wait(15);
  let [changes, drawings] = [0, 0];
  let mark = page.world.mark();
  page.wait(5, () => {
    if (goop.stamps[tile] > mark) changes++;
    if (goop.seenStamps[tile] > mark) drawings++;
    mark = page.world.mark();
  });
  expect(drawings).toBeGreaterThan(5);
  expect(drawings).toBeLessThan(changes / 3);
  page.wait(45, () => page.world.mark());
  expect(goop.seenStamps).toEqual(goop.stamps);
});

// A pool that runs over a heap does that, and if it stirred itself by it would never rest.
test.each([0, 1, 2])('melting goop %i cells from another’s rim leaves the sheet asleep', (back) => {
  const { page, api, sheet } = openSheet();
  page.spread('ketchup', [100, 100], 12, 2).spread('plastic', [120, 100], 12, 6);
  page.send({ do: 'skip', seconds: 3600 }).until(() => isAsleep(sheet), 60);
  let cell = 100 * 512 + 100;
  while (sheet.goopMaterial.data[cell + 1] === sheet.goopMaterial.data[cell]) cell++;
  expect(api.setGoopAt(cell - back)).toBeGreaterThan(0.5);
  api.melt(cell - back, 0.1);
  expect(sheet.goop.isAwake).toBe(false);
});
