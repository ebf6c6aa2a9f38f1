import { World } from '@splodge/kernel';
import { describe, expect, test } from 'vitest';
import { History } from '../src/history';
import { stamps, startRig } from './rig';

describe('undo', () => {
  test('it gives back the whole world as it was, clock and all', async () => {
    const rig = await startRig();
    rig.client.send({ do: 'wind' });
    await rig.run(10);
    const before = await rig.client.ask('hash');
    await rig.dot(10);
    await rig.run(10);
    expect(await rig.client.ask('hash')).not.toBe(before);
    rig.client.undo();
    expect(await rig.client.ask('hash')).toBe(before);
  });

  test('forty dots that arrive all at once are forty marks and forty undos', async () => {
    const rig = await startRig();
    for (let i = 0; i < 40; i++) {
      rig.down(`dot-${i}`, 10 * i, i / 100);
      rig.up(`dot-${i}`);
    }
    await rig.run(40);
    for (let left = 40; left >= 0; left--) {
      expect((await rig.readings()).marks).toBe(left);
      rig.client.undo();
    }
  });

  test('fingers that land together are one undo', async () => {
    const rig = await startRig();
    for (const at of [1, 2, 3]) rig.down(`finger-${at}`, 10 * at, at / 100);
    await rig.run(2);
    expect((await rig.readings()).marks).toBe(3);
    rig.client.undo();
    expect((await rig.readings()).marks).toBe(0);
  });

  test('strokes beside a resting thumb are undone one by one, and the restored thumb finishes nothing', async () => {
    const rig = await startRig();
    rig.down('thumb', 5);
    await rig.run(30);
    await rig.dot(20);
    await rig.dot(30);
    rig.client.undo();
    rig.up('thumb');
    expect(await rig.readings()).toEqual({ marks: 2, finished: 1 });
    expect((await rig.status()).fingers).toEqual([]);
  });

  test("a palm's mark is taken back, but never a stroke that was made since", async () => {
    const rig = await startRig();
    rig.down('early', 5);
    await rig.run(30);
    await rig.dot(20);
    rig.down('late', 40);
    await rig.run(5);
    rig.client.retract(['early', 'late']);
    expect((await rig.readings()).marks).toBe(2);
  });
});

describe('the memory of undo', () => {
  const PAGE_BYTES = 512 * 384 * 4;

  test('tiles that strokes share are counted once', () => {
    const world = new World({ plugins: [stamps] });
    const history = new History(world, { depth: 100, bytes: 2 * PAGE_BYTES });
    world.send({ do: 'flood' });
    for (let i = 0; i < 40; i++) {
      history.remember();
      world.send({ do: 'touch', phase: 'down', finger: 'a', tool: 'stamp', x: i, y: 0 });
      world.step();
    }
    expect(history.depth).toBe(40);
    expect(history.bytes).toBeGreaterThan(PAGE_BYTES);
  });

  test('beyond the cap the oldest go and the newest stay', () => {
    const world = new World({ plugins: [stamps] });
    const history = new History(world, { depth: 100, bytes: 4 * PAGE_BYTES });
    const hashes = [];
    for (let i = 0; i < 10; i++) {
      world.send({ do: 'flood' });
      hashes.push(world.hash());
      history.remember();
    }
    // Each holds a whole page and a little more, so three fit where four pages would.
    expect(history.depth).toBe(3);
    for (let i = 0; i < 5; i++) history.undo();
    expect(world.hash()).toBe(hashes[7]);
  });
});
