import { definePlugin, World } from '@splodge/kernel';
import { expect, test } from 'vitest';
import { finish } from '../src/loop/sliced-task';
import { SnapshotQueue } from '../src/page/snapshot-queue';

const LAYER_BYTES = 4 * 512 * 384;
const NAMES = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'];

/** Each step writes its own number to two far corners of every layer, and stamps all its tiles. */
const counter = definePlugin({
  id: 'counter',
  version: '1.0.0',
  layers: Object.fromEntries(NAMES.map((name) => [name, { type: 'i32' }])),
  setup(context) {
    context.onStep('matter', () => {
      for (const layer of Object.values(context.layers)) {
        for (const cell of [17, layer.data.length - 1]) {
          layer.data[cell] = context.clock.step + 1;
        }
        layer.touchAll();
      }
    });
  },
});

function cornersOf(snapshot) {
  const world = new World({ plugins: [counter] });
  world.restore(snapshot);
  return [...new Set(world.layers.flatMap(({ data }) => [data[17], data.at(-1)]))];
}

test.each([
  ['room for them all', 30],
  ['room for part of one', 3],
  ['no room', 0],
])('with %s, each snapshot shows the moment that it was taken', (_name, layers) => {
  const world = new World({ plugins: [counter] });
  const queue = new SnapshotQueue(layers * LAYER_BYTES);
  const snapshots = Array.from({ length: 6 }, (_, n) => {
    world.step();
    if (n === 3) finish(queue.catchUp());
    else queue.processSlice();
    return world.snapshot(queue.postpone);
  });
  world.step();
  expect(snapshots.reverse().map(cornersOf)).toEqual([[6], [5], [4], [3], [2], [1]]);
});

test('a world goes back to a snapshot that is not developed yet, and then on to a later one', () => {
  const world = new World({ plugins: [counter] });
  const queue = new SnapshotQueue();
  const [first, second] = [0, 1].map(() => {
    world.step();
    return { snapshot: world.snapshot(queue.postpone), hash: world.hash() };
  });
  world.step();
  for (const { snapshot, hash } of [first, second]) {
    world.restore(snapshot);
    queue.processSlice();
    expect(world.hash()).toBe(hash);
  }
});

test('catching up takes several slices, and ends though more snapshots keep coming', () => {
  const world = new World({ plugins: [counter] });
  const queue = new SnapshotQueue();
  const shoot = () => {
    world.step();
    world.snapshot(queue.postpone);
  };
  shoot();
  let slices = 0;
  for (const _ of queue.catchUp()) {
    expect(++slices).toBeLessThanOrEqual(NAMES.length);
    shoot();
  }
  expect(slices).toBeGreaterThan(1);
  expect(queue.isIdle).toBe(false);
});

test('a snapshot copies the tiles that have changed, and nothing between them', () => {
  const world = new World({ plugins: [counter] });
  const [layer] = world.layers;
  for (const tile of [0, layer.tileCount - 1]) layer.touch(tile);
  const asked = [];
  world.snapshot((words) => void asked.push(words));
  expect(asked).toEqual([2 * 16 * 16]);
});
