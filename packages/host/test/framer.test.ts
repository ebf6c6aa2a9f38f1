import { deepStrictEqual } from 'node:assert';
import { defineFigure, definePlugin, World } from '@splodge/kernel';
import { applyListChanges } from '@splodge/view';
import { describe, expect, test } from 'vitest';
import { Framer, transferablesOf } from '../src/frames/framer';

const dot = defineFigure('dot', ['x', 'y']);
const TILE_BYTES = 16 * 16 * 4;

const easel = definePlugin({
  id: 'easel',
  version: '1.0.0',
  layers: { ink: { type: 'u8' }, wax: { type: 'u8' }, hidden: { type: 'u8' } },
  state: () => ({ dots: [], label: 0, edits: 0 }),
  setup(context) {
    const { state, layers } = context;
    const bytes = new Uint8Array(TILE_BYTES);
    const shape = { width: 512, height: 384, planes: 1, format: 'rgba8' };
    context.picture({
      ...shape,
      id: 'ink',
      follows: [layers.ink, layers.wax],
      pack: (tile) => bytes.fill(layers.ink.data[layers.ink.tileStart(tile)]),
    });
    context.picture({
      ...shape,
      id: 'label',
      width: 16,
      height: 16,
      follows: [],
      version: () => state.edits,
      pack: () => bytes.fill(state.label),
    });
    context.tool({ id: 'wand', down: () => 0, pose: ({ x }) => x / 100 });
    context.on(context.hooks.show, (list) => {
      for (const one of state.dots) list.add(dot, one, one.extra);
    });
    const write = (name, tile, value) => {
      layers[name].data[layers[name].tileStart(tile)] = value;
      layers[name].touch(tile);
    };
    return { state, write, sound: context.sound };
  },
});

/** The first frame has been taken. */
function setUp() {
  const world = new World({ plugins: [easel] });
  const framer = new Framer(world);
  return { world, framer, first: framer.take(), ...world.api(easel) };
}

/** Each tile of a picture in a frame, with its first byte. */
function tilesOf(frame, id) {
  const { tiles = [], bytes } = frame.patches.find((patch) => patch.id === id) ?? {};
  return [...tiles].map((tile, at) => [tile, bytes[at * TILE_BYTES]]);
}

test('a tile that its picture calls blank is sent as it becomes so, and not again', () => {
  const { world, framer, write } = setUp();
  const ink = world.layers.find(({ id }) => id === 'easel.ink');
  world.pictures.find('ink').isBlank = (tile) => ink.data[ink.tileStart(tile)] === 0;
  const sent = [7, 0, 0, 3, 0].map((value) => {
    write('ink', 40, value);
    const frame = framer.take();
    return frame && tilesOf(frame, 'ink');
  });
  expect(sent).toEqual([[[40, 7]], [[40, 0]], undefined, [[40, 3]], [[40, 0]]]);
  framer.resendAll();
  expect(tilesOf(framer.take(), 'ink')).toHaveLength(768);
});

test('a late world sends a tile that keeps changing in every third frame, and its last change in the end', () => {
  const { world, framer, write } = setUp();
  const sent = [1, 2, 3, 4, 5, 0, 0].flatMap((value) => {
    for (let step = 0; step < 4; step++) world.step();
    if (value) write('ink', 33, value);
    const frame = framer.take(true);
    return frame ? tilesOf(frame, 'ink').map(([, byte]) => byte) : [];
  });
  expect(sent).toEqual([1, 4, 5]);
});

test('a world that is often late is paced between its late frames too, until it has kept up for a while', () => {
  const { world, framer, write } = setUp();
  /** Of so many frames, in each of which a tile has changed, those that have it. */
  const sentIn = (frames, isLate) =>
    Array.from({ length: frames }).filter((_, at) => {
      world.step();
      write('ink', 33, 1 + (at % 200));
      return framer.take(isLate)?.patches.length > 0;
    }).length;
  sentIn(4, true);
  expect(sentIn(30, false)).toBe(30);
  sentIn(60, true);
  expect(sentIn(72, true)).toBe(2);
  expect(sentIn(60, false)).toBeLessThanOrEqual(3);
  sentIn(4 * 60, false);
  expect(sentIn(30, false)).toBe(30);
});

test('a patch is packed in a buffer that was handed back, and never in one that was not', () => {
  const { framer, write } = setUp();
  const patchOf = (value, tiles) => {
    for (let tile = 0; tile < tiles; tile++) write('ink', 32 * (tile % 24) + (tile >= 24), value);
    return framer.take().patches[0].bytes;
  };
  const [first, second] = [patchOf(1, 48), patchOf(2, 48)];
  framer.recycle(first.buffer);
  const third = patchOf(3, 40);
  expect(third.buffer === first.buffer).toBe(true);
  expect([second, third].map((bytes) => [bytes.length / TILE_BYTES, ...new Set(bytes)])).toEqual([
    [48, 2],
    [40, 3],
  ]);
});

describe('a picture with a pace', () => {
  /** Changes a tile in each of so many steps, waits, and returns the values that were sent. */
  function sentWhile(steps, act = () => {}) {
    const world = new World({ plugins: [easel] });
    world.pictures.find('ink').pace = 6;
    const framer = new Framer(world);
    framer.take();
    act(world);
    const sent = [];
    for (let step = -6; step < steps + 6; step++) {
      world.step();
      if (step >= 0 && step < steps) world.api(easel).write('ink', 33, step + 1);
      const frame = framer.take();
      if (frame) sent.push(...tilesOf(frame, 'ink').map(([, value]) => value));
    }
    return { world, framer, sent };
  }

  test('sends a first change at once, then one in so many steps, and the last', () => {
    expect(sentWhile(15).sent).toEqual([1, 7, 13, 15]);
  });

  test('sends every change under a finger', () => {
    const touch = { do: 'touch', phase: 'down', finger: 1, tool: 'wand', x: 30, y: 20 };
    expect(sentWhile(4, (world) => world.send(touch)).sent).toEqual([1, 2, 3, 4]);
  });

  test('holds nothing back from a paused world', () => {
    const { world, framer } = sentWhile(3);
    world.api(easel).write('ink', 33, 9);
    framer.take();
    world.api(easel).write('ink', 33, 10);
    expect(tilesOf(framer.take(), 'ink')).toEqual([[33, 10]]);
  });
});

test('the first frame has every tile, and so does one after resendAll', () => {
  const { framer, first } = setUp();
  expect(first.patches.map(({ tiles }) => tiles.length)).toEqual([768, 1]);
  framer.resendAll();
  // toEqual takes seconds over a megabyte.
  deepStrictEqual(framer.take(), first);
});

test('there is no frame when only time and unseen layers have changed', () => {
  const { world, framer, state, write } = setUp();
  state.dots.push({ x: 0.1, y: Number.NaN });
  framer.take();
  write('hidden', 3, 1);
  world.step();
  expect(framer.take()).toBeUndefined();
});

test('a frame has the tiles that changed in any followed layer, whoever else has been looking', () => {
  const { world, framer, write } = setUp();
  const other = new Framer(world);
  write('ink', 40, 7);
  world.snapshot();
  other.take();
  write('wax', 2, 9);
  write('ink', 34, 3);
  // Tile 34 is under tile 2.
  expect(tilesOf(framer.take(), 'ink').flat()).toEqual([2, 0, 34, 3, 40, 7]);
  write('ink', 40, 8);
  expect(tilesOf(framer.take(), 'ink')).toEqual([[40, 8]]);
  expect(framer.take()).toBeUndefined();
});

test('after a restore, the tiles that it undid are sent again, and only those', () => {
  const { world, framer, write } = setUp();
  write('ink', 1, 5);
  const before = world.snapshot();
  write('ink', 2, 6);
  framer.take();
  world.restore(before);
  expect(tilesOf(framer.take(), 'ink')).toEqual([[2, 0]]);
  expect(framer.take()).toBeUndefined();
});

test('a picture is sent when its version changes, or when a restore may have changed it', () => {
  const { world, framer, state } = setUp();
  Object.assign(state, { label: 4, edits: 1 });
  expect(tilesOf(framer.take(), 'label')).toEqual([[0, 4]]);

  const other = setUp();
  Object.assign(other.state, { label: 9, edits: 1 });
  world.restore(other.world.snapshot());
  expect(tilesOf(framer.take(), 'label')).toEqual([[0, 9]]);
});

test('the list has each thing’s figure, count, fields and extras, and empties when they go', () => {
  const { framer, state } = setUp();
  const extra = Array.from({ length: 5000 }, (_, at) => at);
  state.dots.push({ y: 2, x: 1 }, { x: 3, y: 4, extra });
  const { figures, list } = framer.take();
  expect(figures).toEqual(['dot']);
  expect([...list]).toEqual([0, 2, 1, 2, 0, 5002, 3, 4, ...extra]);
  extra[4999] = -1;
  const next = framer.take();
  expect([[...next.list], applyListChanges(list, next).at(-1)]).toEqual([[-1], -1]);
  framer.resendAll();
  expect(framer.take().list).toHaveLength(list.length);
  state.dots.length = 0;
  expect(framer.take().list).toHaveLength(0);
});

test('of a few tiles that were sent before, only the rows that differ are sent again', () => {
  const { world, framer, write } = setUp();
  const ink = world.pictures.find('ink');
  const { pack } = ink;
  const ROW = TILE_BYTES / 16;
  ink.pack = (tile) =>
    pack(tile)
      .fill(0, 0, 5 * ROW)
      .fill(0, 7 * ROW);
  for (const tile of [3, 4, 5]) write('wax', tile, 1);
  expect(framer.take()).toBeUndefined();
  for (const tile of [3, 4, 5]) write('ink', tile, tile % 2 ? tile : 0);
  const [{ tiles, rows, bytes }] = framer.take().patches;
  expect([...tiles, ...rows]).toEqual([3, 5, 0b1100000, 0b1100000]);
  expect([...bytes]).toEqual([3, 5].flatMap((fill) => Array(2 * ROW).fill(fill)));
});

test('tiles that were sent whole under a finger are sent again when they change back', () => {
  const { world, framer, write } = setUp();
  const touch = { do: 'touch', finger: 1, x: 50, y: 60 };
  world.send({ ...touch, phase: 'down', tool: 'wand' });
  for (const tile of [3, 4, 5]) write('ink', tile, 1);
  framer.take();
  world.send({ ...touch, phase: 'up' });
  for (const tile of [3, 4, 5]) write('ink', tile, 0);
  expect(tilesOf(framer.take(), 'ink').flat()).toEqual([3, 0, 4, 0, 5, 0]);
});

test('a tool is in the frame while its finger is down', () => {
  const { world, framer } = setUp();
  const touch = { do: 'touch', finger: 1, x: 50, y: 60 };
  world.send({ ...touch, phase: 'down', tool: 'wand', colour: '#112233' });
  for (let step = 0; step < 30; step++) world.step();
  const pose = { tool: 'wand', x: 50, y: 60, down: true, age: 0.5, colour: '#112233', pose: 0.5 };
  expect(framer.take().tools).toMatchObject([pose]);
  world.send({ ...touch, phase: 'up' });
  expect(framer.take().tools).toEqual([]);
  expect(framer.take()).toBeUndefined();
});

test('each sound is in one frame, and sounds that nobody takes do not pile up', () => {
  const { framer, sound } = setUp();
  sound('pop', 1, 2, 0.5);
  sound('bang', 3, 4, 1);
  expect(framer.take().sounds.map(({ voice, x }) => voice + x)).toEqual(['pop1', 'bang3']);
  expect(framer.take()).toBeUndefined();
  for (let i = 0; i < 10_000; i++) sound('pop', 1, 2, 0.5);
  expect(framer.take().sounds.length).toBeLessThan(100);
});

test('a frame can be handed over without harm to the next, or to the world', () => {
  const { world, framer, state, write } = setUp();
  state.dots.push({ x: 1, y: 2 });
  write('ink', 0, 3);
  const hash = world.hash();
  const frame = framer.take();
  const moved = structuredClone(frame, { transfer: transferablesOf(frame) });
  expect([frame.list.length, frame.patches[0].bytes.length]).toEqual([0, 0]);
  framer.resendAll();
  expect(framer.take().list).toEqual(moved.list);
  expect(world.hash()).toBe(hash);
});

test('a page at rest is listed less often, but a command still shows at once', () => {
  const world = new World({ plugins: [easel] });
  const framer = new Framer(world);
  let listings = 0;
  world.hooks.show.tap('count', () => listings++);
  const wait = (steps) =>
    Array.from({ length: steps }, () => {
      world.step();
      return framer.take();
    }).filter(Boolean);
  wait(200);
  listings = 0;
  expect(wait(120)).toEqual([]);
  expect(listings).toBe(10);

  world.api(easel).state.dots.push({ x: 1, y: 2 });
  expect(wait(12)).toHaveLength(1);
  wait(200);
  world.api(easel).state.dots.push({ x: 3, y: 4 });
  world.send({ do: 'skip', seconds: 1 });
  expect(framer.take()).toBeDefined();
});
