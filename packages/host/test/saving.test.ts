import { definePlugin, World } from '@splodge/kernel';
import { readPage } from '@splodge/page-file';
import { describe, expect, test } from 'vitest';
import { finish } from '../src/loop/sliced-task';
import { findChanges } from '../src/page/changes';
import { SLOW_HERTZ, stamps, startRig, startSlowRig } from './rig';

function hashOf({ bytes }) {
  const world = new World({ plugins: [stamps] });
  world.restore(readPage(bytes).snapshot);
  return world.hash();
}

describe('autosave', () => {
  test('a change is saved within three seconds, and a settled page is not saved again', async () => {
    const rig = await startRig();
    await rig.dot(10);
    await rig.run(3 * 60);
    expect(rig.saves).toHaveLength(1);
    await rig.run(10 * 60);
    expect(rig.saves).toHaveLength(1);
  });

  test('a page of which megabytes change is saved less often, but within ten seconds', async () => {
    const flooded = definePlugin({
      id: 'flooded',
      version: '1.0.0',
      layers: { fine: { type: 'i32', cell: 0.25 } },
      setup({ command, layers: { fine } }) {
        const run = () => fine.data.fill(fine.data[0] + 1) && fine.touchAll();
        command({ id: 'deluge', fields: {}, run });
      },
    });
    const rig = await startRig({ plugins: [stamps, flooded] });
    const secondsToSave = async (command) => {
      const saves = rig.saves.length;
      rig.client.send({ do: command });
      let ticks = 0;
      for (; rig.saves.length === saves; ticks++) await rig.run(1);
      return Math.floor(ticks / 60);
    };
    const waits = [];
    for (const command of ['deluge', 'deluge', 'flood', 'flood'])
      waits.push(await secondsToSave(command));
    expect(waits.map((wait) => (wait > 8 && wait <= 10 ? 'long' : wait))).toEqual([
      2,
      2,
      'long',
      2,
    ]);

    // An undo cannot be replayed from the journal, so it never waits.
    await rig.dot(10);
    await secondsToSave('deluge');
    const saves = rig.saves.length;
    rig.client.undo();
    await rig.run(60);
    expect(rig.saves).toHaveLength(saves + 1);
  });

  test('hiding saves at once, and each save is the whole world however it got there', async () => {
    const rig = await startRig();
    const changes = [
      () => rig.dot(10),
      () => rig.dot(200),
      () => rig.client.undo(),
      () => rig.client.send({ do: 'flood' }),
      () => rig.client.changePage(),
    ];
    for (const change of changes) {
      rig.client.setVisible(true);
      await change();
      rig.client.setVisible(false);
      await rig.run(0);
      expect(hashOf(rig.saves.at(-1))).toBe(await rig.client.ask('hash'));
    }
  });

  test('a save copies only the tiles that have changed', () => {
    const world = new World({ plugins: [stamps] });
    world.send({ do: 'flood' });
    world.send({ do: 'flood' });
    const before = world.snapshot();
    world.send({ do: 'touch', phase: 'down', finger: 'a', tool: 'stamp', x: 1, y: 1 });
    world.step();
    expect(finish(findChanges(before, world.snapshot())).bytes).toHaveLength(16 * 16 * 4);
  });

  test('a page that moves by itself is saved twice a minute, and as usual on a touch or on hiding', async () => {
    const rig = await startRig();
    rig.client.send({ do: 'wind' });
    await rig.run(65 * 60);
    expect(rig.saves).toHaveLength(3);
    await rig.dot(10);
    await rig.run(3 * 60);
    expect(rig.saves).toHaveLength(4);
    rig.client.setVisible(false);
    await rig.run(0);
    expect(hashOf(rig.saves[4])).toBe(await rig.client.ask('hash'));
  });

  test('a slow page is saved no more often, but at once when a touch ends its time alone', async () => {
    const rig = await startSlowRig();
    rig.client.send({ do: 'wind' });
    await rig.run(20 * 60, SLOW_HERTZ);
    expect(rig.saves).toHaveLength(1);
    await rig.dot(10);
    await rig.run(6, SLOW_HERTZ);
    expect(rig.saves).toHaveLength(2);
  });

  test('a finger that is held still counts as touching', async () => {
    const rig = await startRig();
    rig.down('a', 10);
    await rig.run(8 * 60);
    expect(rig.saves).toHaveLength(3);
  });

  test('saves do not pile up behind a slow store', async () => {
    const rig = await startRig({ store: () => new Promise(() => {}) });
    rig.down('a', 10);
    await rig.run(12 * 60);
    expect(rig.saves).toHaveLength(1);
  });
});

describe('opening', () => {
  test('a page saved under a finger opens with its marks and without the finger', async () => {
    const first = await startRig();
    first.down('a', 10);
    await first.run(3 * 60);
    const second = await startRig();
    await second.client.ask('open', first.saves[0].bytes);
    expect(await second.readings()).toEqual({ marks: 1, finished: 0 });
    expect(await second.status()).toMatchObject({ fingers: [], undos: 0 });
  });

  test('a file that is not a page is refused with the cause, and changes nothing', async () => {
    const rig = await startRig();
    await rig.dot(10);
    await expect(rig.client.ask('open', new Uint8Array(9))).rejects.toThrow('not a .splodge page');
    expect((await rig.readings()).marks).toBe(1);
  });
});

describe('changing the whole page', () => {
  test('a new page files the old one once however often it is asked for, and one undo brings it back', async () => {
    const rig = await startRig();
    await rig.dot(10);
    const old = await rig.client.ask('hash');
    for (let i = 0; i < 5; i++) rig.client.changePage();
    await rig.run(1);
    expect((await rig.readings()).marks).toBe(0);
    expect(rig.saves.filter(({ kind }) => kind === 'filed').map(hashOf)).toEqual([old]);
    rig.client.undo();
    expect(await rig.client.ask('hash')).toBe(old);
  });

  test('a hand with a tool for the whole page files it once, and is one undo', async () => {
    const rig = await startRig();
    await rig.dot(10);
    const old = await rig.client.ask('hash');
    const touch = { tool: 'stamp', wholePage: true, y: 50, time: 1 };
    for (const x of [30, 60]) rig.client.touch({ ...touch, phase: 'down', finger: `f${x}`, x });
    for (const x of [30, 60]) rig.up(`f${x}`);
    await rig.run(2);
    expect((await rig.readings()).marks).toBe(3);
    expect(rig.saves.filter(({ kind }) => kind === 'filed').map(hashOf)).toEqual([old]);
    rig.client.undo();
    expect(await rig.client.ask('hash')).toBe(old);
  });

  test('a tool for the whole page does not file a blank one', async () => {
    const rig = await startRig();
    rig.client.touch({ phase: 'down', finger: 'a', tool: 'stamp', wholePage: true, x: 9, y: 9 });
    await rig.run(1);
    expect((await rig.readings()).marks).toBe(1);
    expect(rig.saves.filter(({ kind }) => kind === 'filed')).toEqual([]);
  });

  test('a command on the whole page files it first', async () => {
    const rig = await startRig();
    await rig.dot(10);
    const old = await rig.client.ask('hash');
    rig.client.changePage({ do: 'flood' });
    await rig.run(2);
    expect((await rig.readings()).marks).toBe(512 * 384);
    expect(rig.saves.filter(({ kind }) => kind === 'filed').map(hashOf)).toEqual([old]);
  });
});
