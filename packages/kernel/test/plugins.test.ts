import { describe, expect, test } from 'vitest';
import { choosePlugins, fromPackage, InputError, PHASES, SyncHook, World } from '../src';
import { open, plugin } from './make';

const needs = (id, ...others) =>
  plugin(id, { requires: Object.fromEntries(others.map((other) => [other, '^1.0.0'])) });
const ids = (plugins) => plugins.map(({ id }) => id);

describe('resolving plugins', () => {
  test.each([
    ['missing', [needs('cat', 'paws')], "'cat' requires 'paws', which is not loaded"],
    ['duplicate', [plugin('cat'), plugin('cat')], "'cat' is declared twice"],
    ['circular', [needs('a', 'b'), needs('b', 'c'), needs('c', 'b')], 'circle: b → c → b'],
    [
      'incompatible',
      [needs('cat', 'paws'), plugin('paws', { version: '2.0.0' })],
      "'cat' needs 'paws' ^1.0.0, but 2.0.0",
    ],
    [
      'incompatible optional',
      [plugin('cat', { uses: { air: '^2.0.0' } }), plugin('air')],
      "'cat' needs 'air' ^2.0.0",
    ],
    [
      'badly ranged',
      [plugin('cat', { uses: { air: 'newest' } }), plugin('air')],
      "'cat' needs 'air' newest",
    ],
    ['badly named', [plugin('Big Cat')], "'Big Cat' must be lower-case"],
    ['badly versioned', [plugin('cat', { version: '1' })], "'cat' needs a version"],
  ])('a %s plugin is refused by name', (_how, plugins, message) => {
    expect(() => new World({ plugins })).toThrow(InputError);
    expect(() => new World({ plugins })).toThrow(message);
  });

  test('each is set up after those that it requires or uses, whatever the load order', () => {
    const plugins = [
      needs('a', 'c'),
      plugin('b'),
      plugin('c', { uses: { d: '^1.0.0', e: '^1.0.0' } }),
      plugin('d'),
    ];
    expect(ids(new World({ plugins }).plugins)).toEqual(['d', 'c', 'a', 'b']);
    expect(ids(new World({ plugins: plugins.toReversed() }).plugins)).toEqual(['d', 'c', 'a', 'b']);
  });

  test('choosing one brings all that it requires, and nothing that it only uses', () => {
    const all = [
      { ...needs('cat', 'paws'), uses: { air: '^1.0.0' } },
      needs('paws', 'paper'),
      plugin('paper'),
      plugin('air'),
    ];
    expect(ids(choosePlugins(all, ['cat']))).toEqual(['cat', 'paws', 'paper']);
    expect(() => choosePlugins(all, ['air', 'papr'])).toThrow(
      "[1]: no plugin called 'papr'; did you mean 'paper'?",
    );
  });

  test('a plugin reaches only the plugins that it declares', () => {
    const [paper, air] = ['paper', 'air'].map((id) => plugin(id, { setup: () => `${id} api` }));
    const cat = { ...needs('cat', 'paper'), uses: { heat: '^1.0.0' } };
    const context = new World({ plugins: [paper, air, cat] }).api(cat);
    expect([context.require(paper), context.optional('heat')]).toEqual(['paper api', undefined]);
    expect(() => context.require(air)).toThrow(
      "'cat' asks for 'air', which is not in its requires",
    );
    expect(() => context.optional('air')).toThrow('not in its uses');
  });
});

test("a plugin's version and dependencies can come from its package.json", () => {
  const manifest = {
    version: '2.1.0',
    peerDependencies: {
      '@splodge/kernel': '^1.0.0',
      '@splodge/plugin-paper': 'workspace:^1.2.0',
      'splodge-plugin-fairy-dust': '~3.0.0',
      '@acme/splodge-plugin-magnet': '^0.4.0',
      'vite-plugin-pwa': '^2.0.0',
    },
    peerDependenciesMeta: { '@acme/splodge-plugin-magnet': { optional: true } },
  };
  expect(fromPackage(manifest)).toEqual({
    version: '2.1.0',
    requires: { paper: '^1.2.0', 'fairy-dust': '~3.0.0' },
    uses: { magnet: '^0.4.0' },
  });
});

describe('hooks', () => {
  test('a step runs by phase, and then by plugin id, never by who was set up first', () => {
    const ran = [];
    const setup = (id) => (context) => {
      for (const phase of PHASES.toReversed())
        context.onStep(phase, () => ran.push(`${phase} ${id}`));
    };
    const plugins = [{ ...needs('a', 'z'), setup: setup('a') }, plugin('z', { setup: setup('z') })];
    new World({ plugins }).step();
    expect(ran).toEqual(PHASES.flatMap((phase) => [`${phase} a`, `${phase} z`]));
  });

  test("a plugin's own hook is ordered in the same way", () => {
    const hook = new SyncHook([]);
    const ran = [];
    const tapping = (id, stage) =>
      plugin(id, { setup: ({ on }) => on(hook, () => ran.push(id), stage) });
    new World({
      plugins: [
        tapping('a', 1),
        { ...tapping('b', 0), requires: { c: '^1.0.0' } },
        tapping('c', 0),
      ],
    });
    hook.call();
    expect(ran).toEqual(['b', 'c', 'a']);
  });

  describe('before and after', () => {
    /** Each plugin listens in one phase, and uses those that its order names. */
    function runOrder(orders, options = {}) {
      const ran = [];
      const plugins = Object.entries(orders).map(([id, { phase = 'things', ...order }]) =>
        plugin(id, {
          uses: Object.fromEntries(
            Object.values(order).flatMap((others) => others.map((other) => [other, '^1.0.0'])),
          ),
          setup: (context) => context.onStep(phase, () => ran.push(id), order),
        }),
      );
      new World({ plugins, ...options }).step();
      return ran.join('');
    }

    test.each([false, true])('decide the order, whatever the ids (reversed: %s)', (reverseTies) => {
      const orders = { a: { after: ['d'] }, b: { before: ['c'], after: ['a'] }, c: {}, d: {} };
      expect(runOrder(orders, { reverseTies })).toBe('dabc');
    });

    test('leave the rest to go by id, or the other way in a test', () => {
      const orders = { b: {}, c: {}, a: {} };
      expect([runOrder(orders), runOrder(orders, { reverseTies: true })]).toEqual(['abc', 'cba']);
    });

    test('never move a listener out of its phase, and pass over a plugin that is not loaded', () => {
      expect(runOrder({ a: { phase: 'fade', before: ['b', 'absent'] }, b: {} })).toBe('ba');
    });

    test('are refused by name when they make a circle', () => {
      const orders = { a: {}, b: { after: ['a'] }, c: { after: ['b'], before: ['a'] } };
      expect(() => runOrder(orders)).toThrow('make a circle: a after c after b after a');
    });

    test('are refused when they name a plugin that is not declared, as after a rename', () => {
      const setup = (context) => context.onStep('things', () => {}, { after: ['bodeis'] });
      expect(() => new World({ plugins: [plugin('cat', { setup })] })).toThrow(
        "'cat' runs before or after 'bodeis', which is not in its requires or uses",
      );
    });
  });

  test('an unknown phase is refused, and the table of hooks cannot be changed', () => {
    const { context } = open();
    expect(() => context.onStep('lunch', () => {})).toThrow("no stage called 'lunch'");
    expect(Object.isFrozen(context.hooks)).toBe(true);
  });

  test('the clock counts sixty steps a second, and stamps events', () => {
    const { world, context } = open();
    const events = [];
    context.on(context.hooks.event, (event) => events.push(event));
    for (let i = 0; i < 30; i++) world.step();
    context.emit('tipped', 'mug-1', 'mug');
    expect(events).toEqual([{ at: 0.5, event: 'tipped', id: 'mug-1', kind: 'mug' }]);
  });

  test('a jolt that sets off another is still itself for the next listener', () => {
    const { context } = open();
    const heard = [];
    context.on(context.hooks.jolt, ({ energy }) => energy > 100 && context.jolt(9, 9, 5, 1));
    context.on(context.hooks.jolt, (jolt) => heard.push({ ...jolt }), 1);
    context.jolt(1, 2, 900, 7, 3);
    expect(heard).toEqual([
      { x: 9, y: 9, energy: 5, size: 1, owner: 0 },
      { x: 1, y: 2, energy: 900, size: 7, owner: 3 },
    ]);
  });

  test("one plugin's dice do not depend on who else is loaded", () => {
    const [a, b] = [plugin('a'), plugin('b')];
    const together = new World({ plugins: [a, b], seed: 4 });
    const first = together.api(a).dice.roll();
    const alone = new World({ plugins: [b], seed: 4 }).api(b).dice.roll();
    expect(together.api(b).dice.roll()).toBe(alone);
    expect(alone).not.toBe(first);
  });
});

describe('WASM', () => {
  // (module (import "env" "memory" (memory 0)) (func (export "poke") (param i32) local.get 0 i32.const 7 i32.store))
  const bytes = Uint8Array.from(
    Buffer.from(
      '0061736d0100000001050160017f00020f0103656e76066d656d6f72790200000302010007080104706f6b6500000a0b010900200041073602000b',
      'hex',
    ),
  );
  const poke = (module, options) => {
    const { context } = open({ layers: { ink: { type: 'i32' } } }, options);
    const twin = (memory) => ({ poke: (pointer) => new Int32Array(memory, pointer, 1).fill(8) });
    context.wasm(module, twin).poke(context.layers.ink.pointer);
    return context.layers.ink.data[0];
  };

  test("a kernel works in the layers' own memory", () => {
    expect(poke(bytes)).toBe(7);
  });

  test('its twin runs where WASM is switched off, or the engine refuses the module', () => {
    expect([poke(bytes, { wasm: false }), poke(bytes.slice(0, 20))]).toEqual([8, 8]);
  });
});

test('an event reaches those that listen for its name, and a kind counts as itself and its roles', () => {
  const heard = [];
  const setup = (context) => {
    context.kind({ id: 'gong', countsAs: ['bell'], place() {} });
    context.onEvent('rang', (event) => {
      heard.push(['gong', 'bell', 'drum'].filter((role) => context.countsAs(event, role)));
    });
    context.emit('rang', 'gong-1', 'gong');
    context.emit('fell', 'gong-1', 'gong');
    context.emit('rang', 'drum-1', 'drum');
  };
  new World({ plugins: [{ id: 'band', version: '1.0.0', setup }] });
  expect(heard).toEqual([['gong', 'bell'], []]);
});
