import { describe, expect, test } from 'vitest';
import { ARRAY_TYPES, Hasher, NewerPageError, World } from '../src';
import { open, plugin } from './make';

const KEEPER = {
  state: () => ({ things: [{ x: 1, load: new Int32Array(2) }] }),
  layers: { ink: { type: 'i32' }, blur: { type: 'f32', derived: true } },
  scratch: { work: { type: 'i32', length: 8 } },
};

function poke(layer, x, y, value) {
  const index = layer.indexAt(x, y);
  layer.data[index] = value;
  layer.touch(layer.tileOf(index));
}

describe('layers', () => {
  test('a point finds its value and its tile, and one off the page finds the nearest', () => {
    const { fine, coarse } = open({
      layers: { fine: { type: 'u8' }, coarse: { type: 'f32', cell: 8 } },
    }).context.layers;
    expect([fine.tileCount, coarse.width, coarse.height, coarse.tileCount]).toEqual([
      768, 64, 48, 12,
    ]);
    expect([coarse.indexAt(17, 9), coarse.indexAt(-5, -5), coarse.indexAt(999, 999)]).toEqual([
      66, 0, 3071,
    ]);
    expect(fine.tileOf(fine.indexAt(47, 16))).toBe(34);
    expect(fine.tileStart(34)).toBe(16 * 512 + 32);
  });

  test('no two arrays overlap, and a stencil finds zeroes two rows beyond the page', () => {
    const { layers, scratch } = open(KEEPER).context;
    layers.ink.data.fill(-1);
    expect([...new Set([...layers.blur.data, ...scratch.work])]).toEqual([0]);
    layers.blur.data.fill(1);
    const { buffer, byteLength } = layers.ink.data;
    for (const start of [layers.ink.pointer - 4096, layers.ink.pointer + byteLength]) {
      expect([...new Set(new Int32Array(buffer, start, 1024))]).toEqual([0]);
    }
  });

  test('each follower sees what changed since it last asked', () => {
    const { world, context } = open(KEEPER);
    const { ink } = context.layers;
    const changed = (since) => [...ink.stamps.keys()].filter((tile) => ink.stamps[tile] > since);
    const slow = world.mark();
    poke(ink, 0, 0, 1);
    const quick = world.mark();
    poke(ink, 20, 0, 1);
    expect([changed(slow), changed(quick)]).toEqual([[0, 1], [1]]);
  });
});

describe('the hash', () => {
  const changes = (change) => {
    const { world, context } = open(KEEPER);
    const before = world.hash();
    change(context, world);
    return world.hash() !== before;
  };

  test('covers state, dice, layers, which tiles are awake, and the clock', () => {
    expect(changes(({ state }) => state.things[0].load.fill(1, 1))).toBe(true);
    expect(changes(({ state }) => Object.assign(state.things[0], { x: 1 + 2 ** -52 }))).toBe(true);
    expect(changes(({ dice }) => dice.roll())).toBe(true);
    expect(changes(({ layers }) => poke(layers.ink, 511, 383, 1))).toBe(true);
    expect(changes(({ layers }) => layers.ink.awake.fill(1, 767))).toBe(true);
    expect(changes((_context, world) => world.step())).toBe(true);
  });

  test('leaves out derived layers, scratch space and stamps', () => {
    expect(changes(({ layers }) => poke(layers.blur, 5, 5, 1))).toBe(false);
    expect(changes(({ scratch }) => scratch.work.fill(3))).toBe(false);
    expect(changes(({ layers }) => layers.ink.touchAll())).toBe(false);
  });

  test('ignores what a file cannot keep, and tells apart what is only alike', () => {
    const digest = (value) => new Hasher().add(value).digest();
    expect(digest({ a: -0, b: 1, c: undefined })).toBe(digest({ b: 1, a: 0 }));
    const alike = [
      [1, 2],
      [2, 1],
      [[1], 2],
      ['ab', 'c'],
      ['a', 'bc'],
      1,
      '1',
      -1,
      Uint8Array.of(0),
      Uint8Array.of(0, 0),
    ];
    expect(new Set(alike.map(digest)).size).toBe(alike.length);
  });
});

describe('snapshots', () => {
  test.each(Object.keys(ARRAY_TYPES))('a %s layer comes back value for value', (type) => {
    const spec = { layers: { ink: { type, cell: 4 } } };
    const [from, to] = [open(spec), open(spec, { seed: 9 })];
    const { ink } = from.context.layers;
    for (let i = 0; i < ink.data.length; i += 7) ink.data[i] = (i % 250) + 1;
    ink.touchAll();
    to.world.restore(from.world.snapshot());
    expect(to.context.layers.ink.data).toEqual(ink.data);
    expect(to.world.hash()).toBe(from.world.hash());
  });

  test('unchanged tiles are shared, and blank ones take no room', () => {
    const { world, context } = open(KEEPER);
    const tiles = () => world.snapshot().parts.only.layers.ink.tiles;
    poke(context.layers.ink, 0, 0, 1);
    poke(context.layers.ink, 16, 0, 1);
    const before = tiles();
    poke(context.layers.ink, 0, 0, 1);
    poke(context.layers.ink, 16, 0, 2);
    const after = tiles();
    expect(after[0]).toBe(before[0]);
    expect(after[1]).not.toEqual(before[1]);
    expect(after.filter(Boolean)).toHaveLength(2);
  });

  test('any can be gone back to, in any order, and nothing later changes it', () => {
    const { world, context } = open(KEEPER);
    const change = (n) => {
      poke(context.layers.ink, 16 * (n % 3), 0, n);
      context.state.things[0].load[0] += n;
      context.state[`extra${n}`] = context.dice.roll();
    };
    const moments = [1, 2, 3, 4].map((n) => {
      change(n);
      return { hash: world.hash(), snapshot: world.snapshot() };
    });
    for (const at of [1, 3, 0, 0, 2, 1]) {
      world.restore(moments[at].snapshot);
      expect(world.hash()).toBe(moments[at].hash);
      change(5 + at);
    }
  });

  test('a restore stamps only the tiles that it changes, and tells the plugins', () => {
    const { world, context } = open(KEEPER);
    const { ink } = context.layers;
    let told = 0;
    context.on(context.hooks.restored, () => told++);
    poke(ink, 0, 0, 1);
    const snapshot = world.snapshot();
    poke(ink, 16, 0, 1);
    const drawn = world.mark();
    world.restore(snapshot);
    expect([ink.stamps[0] > drawn, ink.stamps[1] > drawn, told]).toEqual([false, true, 1]);
  });

  test.each([new Map(), () => 1, new Date(0), 1n])(
    'state that holds %s is refused by its path',
    (odd) => {
      const { world } = open({ state: () => ({ pets: [{ odd }] }) });
      expect(() => world.snapshot()).toThrow('only.pets.odd cannot be saved');
    },
  );

  test('the part of a plugin that is not loaded is handed on untouched', () => {
    const { world, context } = open(KEEPER);
    poke(context.layers.ink, 9, 9, 5);
    const saved = world.snapshot();
    const without = new World({ plugins: [] });
    without.restore(saved);
    without.step();
    expect(without.snapshot().parts.only).toBe(saved.parts.only);
  });

  test('a plugin that the page never had starts afresh', () => {
    const { world, context } = open(KEEPER);
    const fresh = world.hash();
    poke(context.layers.ink, 9, 9, context.dice.below(9) + 1);
    context.state.things.pop();
    world.restore(new World({ plugins: [] }).snapshot());
    expect(world.hash()).toBe(fresh);
  });
});

describe('older and newer pages', () => {
  const times = (factor) => (part) => ({ ...part, state: { n: part.state.n * factor } });
  const version = (...migrations) => open({ state: () => ({ n: 1 }), migrations });

  test('a part goes through just the migrations that it has missed, and gains new fields', () => {
    const { world, context } = open({
      state: () => ({ n: 0, added: 'new' }),
      migrations: [2, 3, 5].map(times),
    });
    world.restore(version(times(2)).world.snapshot());
    expect(context.state).toEqual({ n: 15, added: 'new' });
  });

  test('a part from a newer plugin is refused by name', () => {
    const restore = () => version().world.restore(version(times(2)).world.snapshot());
    expect(restore).toThrow(NewerPageError);
    expect(restore).toThrow("a newer 'only' plugin");
  });

  test('if one part does not fit, no part is restored', () => {
    const make = (n, type) =>
      new World({
        plugins: [
          plugin('a', { state: () => ({ n }) }),
          plugin('z', { layers: { ink: { type } } }),
        ],
      });
    const [other, world] = [make(1, 'u8'), make(2, 'i32')];
    poke(other.layers[0], 0, 0, 1);
    const hash = world.hash();
    expect(() => world.restore(other.snapshot())).toThrow(
      "the saved layer 'ink' does not fit the 'z' plugin",
    );
    expect(world.hash()).toBe(hash);
  });
});
