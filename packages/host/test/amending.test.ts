import { randomFillSync } from 'node:crypto';
import { definePlugin, World } from '@splodge/kernel';
import { isAmended, readPage, writePage } from '@splodge/page-file';
import { expect, test } from 'vitest';
import { delivered, stamps, startRig } from './rig';

const sand = definePlugin({
  id: 'sand',
  version: '1.0.0',
  layers: { heap: { type: 'i32' }, dune: { type: 'i32' } },
  setup({ command, layers }) {
    const run = () => {
      for (const layer of Object.values(layers)) randomFillSync(layer.data) && layer.touchAll();
    };
    command({ id: 'sandstorm', fields: {}, run });
  },
});
const plugins = [stamps, sand];

/** A page of 1.6 MB that has been saved, and then dotted and saved again. */
async function savedTwice(store) {
  const rig = await startRig({ plugins, store });
  const saveNow = async () => {
    rig.client.setVisible(false);
    await rig.run(1);
    rig.client.setVisible(true);
    return rig.saves.at(-1).bytes;
  };
  rig.client.send({ do: 'sandstorm' });
  const first = await saveNow();
  await rig.dot(10);
  return { ...rig, saveNow, first, second: await saveNow() };
}

test('a later save of a full page is an amendment, which opens as the page is and exports whole', async () => {
  const { client, first, second } = await savedTwice();
  expect([first, second].map(isAmended)).toEqual([false, true]);
  const world = new World({ plugins });
  world.restore(readPage(second).snapshot);
  expect(world.hash()).toBe(await client.ask('hash'));
  const ordinary = writePage({ ...readPage(second), snapshot: world.snapshot() });
  expect(Buffer.compare(await client.ask('whole', second), ordinary)).toBe(0);
});

test('a page is filed whole, and the next one’s save has nothing of it', async () => {
  const { client, saves, saveNow } = await savedTwice();
  client.changePage();
  expect((await saveNow()).length).toBeLessThan(10_000);
  const filed = saves.filter(({ kind }) => kind === 'filed');
  expect(filed.map(({ bytes }) => isAmended(bytes))).toEqual([false]);
});

const hasNoRoom = () => Promise.reject(new Error('the store is full'));

test('an amended save that the store refuses is written whole, before the page counts as saved', async () => {
  const stored = [];
  const { client, dot, journals } = await savedTwice(async ({ bytes }) => {
    await delivered();
    return isAmended(bytes) ? hasNoRoom() : stored.push(bytes);
  });
  await dot(50);
  client.setVisible(false);
  const hash = await client.ask('hash');
  await client.saved();
  const world = new World({ plugins });
  world.restore(readPage(stored.at(-1)).snapshot);
  expect(world.hash()).toBe(hash);
  expect(journals.at(-1)).toEqual([]);
});

test('a store that refuses everything is offered each save whole once, and autosaves go on', async () => {
  const { saves, dot, run } = await savedTwice(hasNoRoom);
  await dot(50);
  await run(15, 1);
  expect(saves.map(({ bytes }) => isAmended(bytes))).toEqual([false, true, false, true, false]);
});

test('a refused save is not written again over a later one', async () => {
  let resolve = () => {};
  const isLate = new Promise((given) => {
    resolve = given;
  });
  const { client, saves, saveNow } = await savedTwice(
    async ({ bytes }) => isAmended(bytes) && isLate.then(hasNoRoom),
  );
  client.changePage();
  await saveNow();
  resolve();
  await client.saved();
  expect(saves.map(({ kind }) => kind)).toEqual(['open', 'open', 'filed', 'open']);
});
