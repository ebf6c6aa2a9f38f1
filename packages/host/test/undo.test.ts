import { randomFillSync } from 'node:crypto';
import { World } from '@splodge/kernel';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { History } from '../src/history';
import { pack, unpack } from '../src/pack';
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

  /** Ten changes to the whole page, then as many undos as there are. */
  function undoAll(change) {
    const world = new World({ plugins: [stamps] });
    const history = new History(world, { depth: 100, bytes: 4 * PAGE_BYTES });
    const [made, undone] = [[], []];
    for (let i = 0; i < 10; i++) {
      change(world);
      made.unshift(world.hash());
      history.remember();
      expect(history.bytes).toBeLessThanOrEqual(4 * PAGE_BYTES);
    }
    while (history.depth > 0) {
      history.undo();
      undone.push(world.hash());
    }
    return { made, undone };
  }

  test('smooth pages that would not fit are packed, and come back bit for bit', () => {
    const { made, undone } = undoAll((world) => world.send({ do: 'flood' }));
    expect(undone).toEqual(made);
  });

  test('between strokes it packs a slice at a time, and an undo half way through loses nothing', () => {
    const world = new World({ plugins: [stamps] });
    const history = new History(world, { depth: 100, bytes: 9 * PAGE_BYTES });
    const made = [];
    for (let i = 0; i < 4; i++) {
      world.send({ do: 'flood' });
      made.unshift(world.hash());
      history.remember();
    }
    const heavy = history.bytes;
    history.tidy();
    expect(history.bytes).toBe(heavy);
    for (let tick = 0; tick < 3; tick++) history.tidy();
    expect(history.bytes).toBeLessThan(heavy - 0.9 * PAGE_BYTES);
    expect(made.map(() => history.undo() && world.hash())).toEqual(made);
  });

  test('when even packing does not make room, the oldest go and the newest stay', () => {
    const { made, undone } = undoAll(({ layers: [ink] }) => {
      randomFillSync(ink.data);
      ink.touchAll();
    });
    // Noise takes a little more than a page however it is kept, so three fit where four pages would.
    expect(undone).toEqual(made.slice(0, 3));
  });

  test('any words come through packing unchanged', () => {
    const word = fc.oneof(fc.integer(), fc.constantFrom(0, -1, 2 ** 31 - 1, -(2 ** 31)));
    const runs = fc.array(fc.tuple(word, fc.constantFrom(1, 2, 128, 300)));
    fc.assert(
      fc.property(runs, (given) => {
        const words = Int32Array.from(given.flatMap(([value, count]) => Array(count).fill(value)));
        const bytes = new Uint8Array(words.buffer);
        return Buffer.compare(unpack(pack(bytes), bytes.length), bytes) === 0;
      }),
    );
  });
});
