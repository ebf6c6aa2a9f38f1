import { definePlugin } from '@splodge/kernel';
import { expect, test } from 'vitest';
import { stamps, startRig } from './rig';

const ruler = definePlugin({
  id: 'ruler',
  version: '1.0.0',
  layers: { rules: { type: 'u8', cell: 8, backdrop: true } },
  setup(context) {
    const { rules } = context.layers;
    context.command({
      id: 'rule',
      fields: {},
      run() {
        rules.data.fill(1);
        rules.touchAll();
      },
    });
    context.on(context.hooks.look, ({ readings }) => {
      readings.isRuled = rules.data[0] === 1;
    });
  },
});

/** A dot, and then New page twice over and a ruled page. */
async function ruledAfterADot() {
  const rig = await startRig({ plugins: [stamps, ruler] });
  await rig.dot(10);
  rig.client.changePage();
  rig.client.changePage();
  rig.client.startPage({ do: 'rule' });
  await rig.run(3);
  return { ...rig, filed: () => rig.saves.filter(({ kind }) => kind === 'filed').length };
}

test('New page and the choice that follows it are one undo', async () => {
  const { client, readings } = await ruledAfterADot();
  expect(await readings()).toMatchObject({ marks: 0, isRuled: true });
  client.undo();
  expect(await readings()).toMatchObject({ marks: 1, isRuled: false });
  client.redo();
  expect(await readings()).toMatchObject({ marks: 0, isRuled: true });
});

test('a page with only its backdrop is not filed, though undo brings it back', async () => {
  const { client, readings, run, dot, filed } = await ruledAfterADot();
  client.changePage();
  await run(3);
  expect([(await readings()).isRuled, filed()]).toEqual([false, 1]);
  client.undo();
  expect((await readings()).isRuled).toBe(true);
  await dot(20);
  client.changePage();
  await run(3);
  expect(filed()).toBe(2);
});

test('a page that is composed leaves the one in hand, the journal and the recording alone', async () => {
  const { client, readings, journals, run } = await ruledAfterADot();
  const { bytes, id } = await client.ask('compose', { do: 'flood' });
  expect((await readings()).marks).toBe(0);
  await client.ask('swap', { bytes, id });
  await run(1);
  expect(await readings()).toMatchObject({ marks: 512 * 384, isRuled: false });
  const { scene } = await client.ask('lastMinute');
  expect(JSON.stringify([journals, scene])).not.toContain('flood');
});
