import { randomFillSync } from 'node:crypto';
import { World } from '@splodge/kernel';
import { describe, expect, test } from 'vitest';
import { historyOf, stamps, startRig } from './rig';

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

  test('fingers that land together far apart are two children, and two undos', async () => {
    const rig = await startRig();
    rig.down('left', 50, 1);
    rig.down('right', 300, 1);
    await rig.run(2);
    rig.client.undo();
    expect(await rig.status()).toMatchObject({ fingers: ['left'] });
    expect((await rig.readings()).marks).toBe(1);
  });

  test('strokes beside a resting thumb are undone one by one, and the thumb stays down', async () => {
    const rig = await startRig();
    rig.down('thumb', 5);
    await rig.run(30);
    await rig.dot(120);
    await rig.dot(130);
    rig.client.undo();
    expect((await rig.status()).fingers).toEqual(['thumb']);
    rig.up('thumb');
    expect(await rig.readings()).toEqual({ marks: 2, finished: 2 });
  });

  test("a palm's mark is taken from under later strokes, which can still be undone", async () => {
    const rig = await startRig();
    rig.down('early', 5);
    await rig.run(30);
    await rig.dot(120);
    rig.down('child', 200);
    await rig.run(9);
    rig.down('late', 400);
    await rig.run(5);
    rig.client.retract(['early', 'late']);
    rig.move('child', 201);
    await rig.run(1);
    const counts = [];
    for (let i = 0; i < 3; i++) {
      counts.push((await rig.readings()).marks);
      rig.client.undo();
    }
    expect(counts).toEqual([3, 1, 0]);
  });
});

/** Each finger inks one new cell in each of so many steps. */
async function slide(rig, places, count) {
  for (let step = 0; step < count; step++) {
    for (const finger of Object.keys(places)) rig.move(finger, ++places[finger]);
    await rig.run(1);
  }
}

describe('undo with two children', () => {
  /** The first has inked 11 cells before the second lands, and `steps` more beside her. */
  async function overlap(steps) {
    const rig = await startRig();
    const places = { first: 0 };
    rig.down('first', 0);
    await rig.run(1);
    await slide(rig, places, 10);
    rig.down('second', 260);
    await slide(rig, Object.assign(places, { second: 260 }), steps);
    return { rig, places, marks: async () => (await rig.readings()).marks };
  }

  test.each([20, 200])('it takes back only the later of two %i-step lines', async (steps) => {
    const { rig, marks } = await overlap(steps);
    rig.up('second');
    rig.up('first');
    const counts = [];
    for (const press of ['undo', 'undo', 'redo', 'redo', 'undo']) {
      rig.client[press]();
      counts.push(await marks());
    }
    const first = 11 + steps;
    expect(counts).toEqual([first, 0, first, first + steps, first]);
  });

  test('the other finger goes on drawing, and redo keeps what it has drawn since', async () => {
    const { rig, places, marks } = await overlap(20);
    rig.up('second');
    rig.client.undo();
    await slide(rig, { first: places.first }, 5);
    expect(await marks()).toBe(36);
    rig.client.redo();
    expect(await marks()).toBe(56);
    expect((await rig.status()).fingers).toEqual(['first']);
  });

  test('a finger whose own line is undone starts another once it moves on, but not while it rests', async () => {
    const { rig, marks } = await overlap(20);
    rig.client.undo();
    await slide(rig, { second: 280 }, 5);
    expect(await marks()).toBe(31);
    await slide(rig, { second: 285 }, 4);
    expect(await marks()).toBe(35);
    rig.client.undo();
    expect(await marks()).toBe(31);
  });

  test('a finger goes on drawing on a new page', async () => {
    const { rig, marks } = await overlap(5);
    rig.client.changePage();
    await slide(rig, { first: 30 }, 4);
    expect(await marks()).toBe(4);
  });
});

describe('a touch that changes nothing', () => {
  async function tickle(rig, steps) {
    rig.client.touch({ phase: 'down', finger: 'f', tool: 'feather', x: 300, y: 300 });
    await rig.run(2);
    rig.up('f');
    await rig.run(steps);
  }

  test.each([0, 120])('keeps redo on a page that is moving, %i steps later', async (steps) => {
    const rig = await startRig();
    rig.client.send({ do: 'wind' });
    await rig.dot(10);
    rig.client.undo();
    await tickle(rig, steps);
    rig.client.redo();
    expect((await rig.readings()).marks).toBe(1);
  });

  test.each([0, 120])('is no undo of its own, %i steps later', async (steps) => {
    const rig = await startRig();
    await rig.dot(10);
    await tickle(rig, 0);
    await rig.dot(20);
    await tickle(rig, steps);
    rig.client.undo();
    expect((await rig.readings()).marks).toBe(1);
    rig.client.undo();
    expect((await rig.readings()).marks).toBe(0);
  });
});

describe('the memory of undo', () => {
  const PAGE_BYTES = 512 * 384 * 4;

  test('tiles that strokes share are counted once', () => {
    const world = new World({ plugins: [stamps] });
    const { history, remember } = historyOf(world, 2 * PAGE_BYTES);
    world.send({ do: 'flood' });
    for (let i = 0; i < 40; i++) {
      remember();
      world.send({ do: 'touch', phase: 'down', finger: 'a', tool: 'stamp', x: i, y: 0 });
      world.step();
    }
    expect(history.undoCount).toBe(40);
    expect(history.bytes).toBeGreaterThan(PAGE_BYTES);
  });

  /** Ten changes to the whole page, then as many undos as there are. */
  function undoAll(change) {
    const world = new World({ plugins: [stamps] });
    const { history, remember } = historyOf(world, 4 * PAGE_BYTES);
    const [made, undone] = [[], []];
    for (let i = 0; i < 10; i++) {
      change(world);
      made.unshift(world.hash());
      remember();
      expect(history.bytes).toBeLessThanOrEqual(4 * PAGE_BYTES);
    }
    while (history.undoCount > 0) {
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
    const { history, remember } = historyOf(world, 9 * PAGE_BYTES);
    const made = [];
    for (let i = 0; i < 4; i++) {
      world.send({ do: 'flood' });
      made.unshift(world.hash());
      remember();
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
});
