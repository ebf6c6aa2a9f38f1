import { expect, test } from 'vitest';
import { NotedStack } from '../src/undo/noted-stack';

const TILE_BYTES = 100_000;

/** Snapshots that say when their tiles are asked for, which is when a real one has to cut them. */
function lazySnapshots(count) {
  const cut = new Set();
  const snapshots = Array.from({ length: count }, (_, n) => {
    const tiles = [new Uint8Array(TILE_BYTES).fill(n + 1)];
    const layer = {
      awake: new Uint8Array(1),
      get tiles() {
        cut.add(n);
        return tiles;
      },
    };
    return { parts: { ink: { state: {}, layers: { layer } } } };
  });
  return { snapshots, cut };
}

function stackOf(snapshots, depth = 100) {
  const stack = new NotedStack({ depth, bytes: 100 * TILE_BYTES });
  for (const [n, snapshot] of snapshots.entries()) stack.push(snapshot, n);
  return stack;
}

test('a double tap beside another hand cuts no tiles until they are ready', () => {
  const { snapshots, cut } = lazySnapshots(3);
  const stack = stackOf(snapshots);
  stack.tidy(3);
  expect(stack.notes).toEqual([0, 1, 2]);
  expect([...cut]).toEqual([]);
  stack.tidy(0);
  expect([...cut]).toEqual([0]);
});

test('drumming leaves only the last three snapshots unweighed', () => {
  const { snapshots, cut } = lazySnapshots(8);
  stackOf(snapshots);
  expect([...cut]).toEqual([0, 1, 2, 3, 4]);
});

test.each([1, 2, 3, 4, 6, 20])(
  'with room for %i, the newest come back with their notes',
  (depth) => {
    const { snapshots } = lazySnapshots(7);
    const stack = stackOf(snapshots, depth);
    const back = [];
    while (stack.notes.length > 0) {
      const { snapshot, note } = stack.pop();
      expect(snapshots.indexOf(snapshot)).toBe(note);
      back.push(note);
    }
    expect(back).toEqual([6, 5, 4, 3, 2, 1, 0].slice(0, depth));
  },
);
