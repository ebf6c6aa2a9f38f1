import { randomFillSync } from 'node:crypto';
import { definePlugin, World } from '@splodge/kernel';
import { isAmended, readPage, writePage } from '@splodge/page-file';
import { expect, test } from 'vitest';
import { stamps, startRig } from './rig';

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
async function savedTwice() {
  const rig = await startRig({ plugins });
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
