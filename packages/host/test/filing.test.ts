import { World } from '@splodge/kernel';
import { readPage, writePage } from '@splodge/page-file';
import { expect, test } from 'vitest';
import { historyOf, stamps, startRig } from './rig';

function hashOf({ bytes }) {
  const world = new World({ plugins: [stamps] });
  world.restore(readPage(bytes).snapshot);
  return world.hash();
}

const filedBy = (rig) => rig.saves.filter(({ kind }) => kind === 'filed').map(hashOf);

async function rigWithDots(count) {
  const rig = await startRig();
  for (let i = 1; i <= count; i++) await rig.dot(10 * i);
  return rig;
}

const filed = (rig) => rig.saves.filter(({ kind }) => kind === 'filed');
const identify = (rig, bytes) => rig.client.ask('identify', bytes);

test('taking up a filed page files the one in hand, and is one undo', async () => {
  const other = await (await rigWithDots(3)).client.ask('write', {});
  const rig = await rigWithDots(1);
  const mine = await rig.client.ask('hash');
  await rig.client.ask('swap', { bytes: other });
  await rig.run(1);
  expect([(await rig.readings()).marks, filedBy(rig)]).toEqual([3, [mine]]);
  rig.client.undo();
  expect((await rig.readings()).marks).toBe(1);
});

test('a page keeps its fingerprint while only time passes, in the hand and in a file', async () => {
  const rig = await rigWithDots(2);
  const before = await identify(rig);
  await rig.run(200);
  const bytes = await rig.client.ask('write', {});
  rig.client.changePage();
  await rig.run(2);
  expect(await identify(rig, bytes)).toEqual(before);
  expect(filed(rig)).toMatchObject([before]);
});

test.each([
  ['a mark', (rig) => rig.dot(300)],
  ['a command, with no touch', (rig) => rig.client.send({ do: 'flood' })],
  ['a thing that moves by itself', (rig) => rig.client.send({ do: 'wind' })],
])('a filed page that is changed by %s is filed again as the same picture', async (_, change) => {
  const first = await rigWithDots(2);
  const [bytes, old] = [await first.client.ask('write', {}), await identify(first)];
  const rig = await startRig();
  await rig.client.ask('swap', { bytes });
  await change(rig);
  await rig.run(1);
  rig.client.changePage();
  await rig.run(2);
  const [{ id, fingerprint }] = filed(rig);
  expect([id, fingerprint === old.fingerprint]).toEqual([old.id, false]);
  expect((await identify(rig)).id).not.toBe(old.id);
});

test('what a change to the whole page makes is another picture, until it is undone', async () => {
  const rig = await rigWithDots(1);
  const old = await identify(rig);
  rig.client.changePage({ do: 'flood' });
  expect((await identify(rig)).id).not.toBe(old.id);
  rig.client.undo();
  expect(await identify(rig)).toEqual(old);
});

test('a page with a figure on bare paper is not blank', async () => {
  const rig = await startRig();
  rig.client.send({ do: 'wind' });
  await rig.run(1);
  rig.client.changePage();
  await rig.run(2);
  expect(filed(rig)).toHaveLength(1);
});

test('a deleted picture leaves the hand and the undos, and another keeps its undos', async () => {
  const rig = await rigWithDots(2);
  const { id } = await identify(rig);
  await rig.client.ask('forget', 'some other picture');
  expect((await rig.status()).undos).toBe(2);
  rig.client.changePage();
  await rig.client.ask('forget', id);
  rig.client.undo();
  expect((await rig.readings()).marks).toBe(0);

  await rig.dot(10);
  await rig.client.ask('forget', (await identify(rig)).id);
  rig.client.undo();
  rig.client.redo();
  await rig.run(2);
  expect([(await rig.readings()).marks, filed(rig).length]).toEqual([0, 1]);
});

test('a page that is refused leaves no undo, and drawing a filed page changes nothing', async () => {
  const rig = await rigWithDots(1);
  const { snapshot } = readPage(await rig.client.ask('write', {}));
  const newer = writePage({
    snapshot: { parts: { stamps: { ...snapshot.parts.stamps, schema: 99 } } },
  });
  const hash = await rig.client.ask('hash');
  await expect(rig.client.ask('swap', { bytes: newer })).rejects.toThrow('newer');
  await expect(rig.client.ask('picture', newer)).rejects.toThrow('newer');
  await rig.client.ask('picture', writePage({ snapshot: { parts: {} } }));
  expect([await rig.client.ask('hash'), (await rig.status()).undos]).toEqual([hash, 1]);
});

test('five undos in a row file the picture, as one however often they are redone', async () => {
  const rig = await rigWithDots(6);
  const picture = await rig.client.ask('hash');
  const press = async (name, count) => {
    for (let i = 0; i < count; i++) rig.client[name]();
    await rig.run(1);
  };
  await press('undo', 4);
  expect(filedBy(rig)).toEqual([]);
  await press('undo', 9);
  expect(filedBy(rig)).toEqual([picture]);
  await press('redo', 9);
  expect((await rig.readings()).marks).toBe(6);
  await press('undo', 9);
  const [{ id, fingerprint }, again] = filed(rig);
  expect(again).toMatchObject({ id, fingerprint });
  // Or what is drawn next would take its place in the gallery.
  expect((await identify(rig)).id).not.toBe(id);
});

test.each([
  ['a new page', undefined],
  ['a change to the whole page', { do: 'flood' }],
])('drumming on undo back past %s leaves the picture in the gallery', async (_, command) => {
  const rig = await rigWithDots(9);
  const picture = await identify(rig);
  rig.client.changePage(command);
  for (let i = 0; i < 7; i++) rig.client.undo();
  // A later, shorter run of undos must not take its id up again.
  await rig.dot(300);
  for (let i = 0; i < 2; i++) rig.client.undo();
  expect([(await rig.readings()).marks, filed(rig)[0]]).toMatchObject([2, picture]);
  expect((await identify(rig)).id).not.toBe(picture.id);
});

test('a touch that changes nothing does not break a run of undos', async () => {
  const rig = await rigWithDots(6);
  const picture = await rig.client.ask('hash');
  rig.client.undo();
  rig.client.touch({ phase: 'down', finger: 'f', tool: 'feather', x: 300, y: 300 });
  rig.up('f');
  for (let i = 0; i < 5; i++) rig.client.undo();
  await rig.run(3);
  expect(filedBy(rig)).toEqual([picture]);
});

test('a page that never stops being sent commands is never five seconds ahead of its save', async () => {
  const rig = await startRig();
  for (let second = 1; second <= 12; second++) {
    rig.client.send({ do: 'wind' });
    await rig.run(60);
    const last = rig.saves.at(-1);
    const turns = last ? readPage(last.bytes).snapshot.parts.stamps.state.turns : 0;
    expect(60 * second - turns).toBeLessThan(5 * 60);
  }
});

test('undos and redos share one limit', () => {
  const world = new World({ plugins: [stamps] });
  const limit = 3_000_000;
  const { history, remember } = historyOf(world, limit);
  for (let i = 0; i < 10; i++) {
    remember();
    world.send({ do: 'flood' });
  }
  const last = world.hash();
  for (const name of [...Array(10).fill('undo'), ...Array(10).fill('redo')]) {
    history[name]();
    expect(history.bytes).toBeLessThanOrEqual(limit);
  }
  expect([history.undoCount, world.hash()]).toEqual([10, last]);
});
