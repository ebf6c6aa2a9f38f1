import { expectLedgerToClose } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { createLoad, ONE, SLOT, transfer } from '../src';
import { BLUE, meddler, openSheet } from './sheet';

const MOST = 2 ** 31 - 1;
const ALL = { water: 1, goop: 1, dust: 1, colour: 1 };
const SPOT = 100 * 512 + 100;

/** A sheet with a load that the ledger counts. */
function withBucket() {
  const bucket = createLoad();
  const counting = meddler(({ hooks }, context) =>
    context.on(hooks.census, (count) => count(bucket)),
  );
  return { ...openSheet(counting), bucket };
}

test('a transfer into a full load leaves what does not fit where it was', () => {
  const [from, to] = [createLoad(), createLoad()];
  from[SLOT.water] = to[SLOT.water] = 20_000 * ONE;
  transfer(from, to, 1);
  expect(to[SLOT.water]).toBe(MOST);
  expect(from[SLOT.water]).toBe(40_000 * ONE - MOST);
});

test.each(['water', 'honey', 'oil', 'flour'])(
  'no more %s is made than a load can hold',
  (material) => {
    const { page, api, bucket } = withBucket();
    for (let n = 0; n < 3; n++) api.make(bucket, 'test', material, 20_000, BLUE);
    expect(Math.max(...bucket)).toBe(MOST);
    expect(Math.min(...bucket)).toBe(0);
    expectLedgerToClose(page.world);
  },
);

test('a load that is full of colour lifts no more, however little water it holds', () => {
  const { page, api, sheet, bucket } = withBucket();
  const dye = createLoad();
  for (let n = 0; n < 80; n++) {
    api.make(dye, 'test', 'water', 0.01);
    api.makeColour(dye, 'test', '#000000', 400);
    api.give(SPOT, dye, 1);
    api.take(SPOT, bucket, ALL);
  }
  expect(Math.max(...bucket)).toBeGreaterThan(0.9 * MOST);
  expect(Math.min(...bucket)).toBe(0);
  expect(sheet.water.data[SPOT]).toBeGreaterThan(0);
  expectLedgerToClose(page.world);
});

test('sugar that dissolves in one load for ever fills it and no more', () => {
  const { page, api, bucket } = withBucket();
  api.make(bucket, 'test', 'water', 100);
  for (let n = 0; n < 4; n++) {
    api.make(bucket, 'test', 'honey', 20_000);
    api.react(bucket, 3600);
  }
  expect(Math.max(...bucket)).toBe(MOST);
  expect(Math.min(...bucket)).toBe(0);
  expectLedgerToClose(page.world);
});

test('colour that dries on one spot again and again stops at a full cell', () => {
  const { page, api, sheet } = openSheet();
  const dye = createLoad();
  for (let n = 0; n < 60; n++) {
    api.make(dye, 'test', 'water', 0.1);
    api.makeColour(dye, 'test', '#000000', 400);
    api.give(SPOT, dye, 1);
    page.send({ do: 'skip', seconds: 60 });
  }
  expect(page.ledger.pigment.added).toBeGreaterThan(MOST / ONE);
  const dried = sheet.dried.map(({ data }) => data[SPOT]);
  expect(Math.max(...dried)).toBe(1024 * ONE);
  expect(Math.min(...dried)).toBeGreaterThanOrEqual(0);
  expectLedgerToClose(page.world);
});
