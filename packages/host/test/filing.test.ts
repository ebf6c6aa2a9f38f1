import { World } from '@splodge/kernel';
import { readPage, writePage } from '@splodge/page-file';
import { expect, test } from 'vitest';
import { History } from '../src/history';
import { stamps, startRig } from './rig';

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

test('taking up a filed page files the one in hand, is one undo, and browsing files nothing twice', async () => {
  const other = await (await rigWithDots(3)).client.ask('write', {});
  const rig = await rigWithDots(1);
  const mine = await rig.client.ask('write', {});
  await rig.client.ask('swap', other);
  expect((await rig.readings()).marks).toBe(3);
  await rig.client.ask('swap', mine);
  await rig.run(1);
  expect(filedBy(rig)).toEqual([hashOf({ bytes: mine })]);

  await rig.dot(300);
  await rig.client.ask('swap', other);
  await rig.run(1);
  expect(filedBy(rig)).toHaveLength(2);
  rig.client.undo();
  expect((await rig.readings()).marks).toBe(2);
});

test('a page from the gallery is filed again, untouched, once its copy may have been deleted', async () => {
  const bytes = await (await rigWithDots(3)).client.ask('write', {});
  const rig = await startRig();
  await rig.client.ask('swap', bytes);
  await rig.client.ask('forgetFiling');
  rig.client.changePage();
  await rig.run(1);
  expect(filedBy(rig)).toEqual([hashOf({ bytes })]);
});

test('a page that is refused leaves no undo, and drawing a filed page changes nothing', async () => {
  const rig = await rigWithDots(1);
  const { snapshot } = readPage(await rig.client.ask('write', {}));
  const newer = writePage({
    snapshot: { parts: { stamps: { ...snapshot.parts.stamps, schema: 99 } } },
  });
  const hash = await rig.client.ask('hash');
  await expect(rig.client.ask('swap', newer)).rejects.toThrow('newer');
  await expect(rig.client.ask('picture', newer)).rejects.toThrow('newer');
  await rig.client.ask('picture', writePage({ snapshot: { parts: {} } }));
  expect([await rig.client.ask('hash'), (await rig.status()).undos]).toEqual([hash, 1]);
});

test('five undos in a row file the picture, once however often they are redone', async () => {
  const rig = await rigWithDots(6);
  const picture = await rig.client.ask('hash');
  const press = async (name, count) => {
    for (let i = 0; i < count; i++) rig.client[name]();
    await rig.run(1);
  };
  await press('undo', 4);
  expect(filedBy(rig)).toEqual([]);
  await press('undo', 9);
  await press('redo', 9);
  expect((await rig.readings()).marks).toBe(6);
  await press('undo', 9);
  expect(filedBy(rig)).toEqual([picture]);
});

test('a page that never stops changing is never five seconds ahead of its save', async () => {
  const rig = await startRig();
  rig.client.send({ do: 'wind' });
  for (let second = 1; second <= 12; second++) {
    await rig.run(60);
    const last = rig.saves.at(-1);
    const turns = last ? readPage(last.bytes).snapshot.parts.stamps.state.turns : 0;
    expect(60 * second - turns).toBeLessThan(5 * 60);
  }
});

test('undos and redos share one limit', () => {
  const world = new World({ plugins: [stamps] });
  const limit = 3_000_000;
  const history = new History(world, { depth: 100, bytes: limit });
  for (let i = 0; i < 10; i++) {
    history.remember();
    world.send({ do: 'flood' });
  }
  const last = world.hash();
  for (const name of [...Array(10).fill('undo'), ...Array(10).fill('redo')]) {
    history[name]();
    expect(history.bytes).toBeLessThanOrEqual(limit);
  }
  expect([history.depth, world.hash()]).toEqual([10, last]);
});
