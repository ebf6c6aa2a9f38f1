import { definePlugin } from '@splodge/kernel';
import { runScene } from '@splodge/scene';
import { expect, test } from 'vitest';
import { Monkey, unleashMonkey } from '../src/monkey';

/** Two harmless tools, and a third that does `mischief` as it comes down. */
const toolbox = (mischief) =>
  definePlugin({
    id: 'toolbox',
    version: '1.0.0',
    layers: { ink: { type: 'f32', cell: 8 } },
    state: () => ({ x: 9, made: 0, spare: 0 }),
    setup(context) {
      const { state, layers, hooks } = context;
      for (const id of ['comb', 'ruler']) context.tool({ id, down: () => null });
      const write = (value) => {
        layers.ink.data[70] = value;
        layers.ink.touch(0);
      };
      context.tool({ id: 'imp', down: () => void mischief({ state, write }) });
      context.on(hooks.look, (look) => {
        look.add({ id: 'a', kind: 'bead', x: state.x, y: 9, z: 0, vx: 0, vy: 0, radius: 1 });
        look.ledger.water = { added: 0, removed: 0, present: state.made };
      });
    },
  });

const game = (plugin) => unleashMonkey({ plugins: [plugin], signed: [], seed: 2, antics: 30 });

test('a sound plugin is played with for some seconds, and no fault is found', () => {
  const { seconds, found } = game(toolbox(({ write }) => write(1)));
  expect(found).toBeUndefined();
  expect(seconds).toBeGreaterThan(5);
});

test.each([
  ['toolbox.ink holds a negative amount', ({ write }) => write(-1)],
  ['toolbox.ink holds NaN', ({ write }) => write(Number.NaN)],
  ["the bead's x is Infinity", ({ state }) => Object.assign(state, { x: 1 / 0 })],
  ['the bead lies off the page', ({ state }) => Object.assign(state, { x: -5 })],
  ['the ledger of water does not close', ({ state }) => state.made++],
  ['toolbox.spare is NaN', ({ state }) => Object.assign(state, { spare: Number.NaN })],
])('it finds that %s, and shrinks the game to the one stroke that does it', (fault, mischief) => {
  const plugin = toolbox(mischief);
  const { found } = game(plugin);
  expect(found.fault).toBe(fault);
  expect(found.scene.steps.filter((step) => step.do === 'use').map(({ tool }) => tool)).toEqual([
    'imp',
  ]);
  expect(new Monkey([plugin], []).check(found.scene)).toBe(fault);
});

test('the scene of an exception throws it again with no monkey', () => {
  const plugin = toolbox(() => JSON.parse('oops'));
  const { found } = game(plugin);
  expect(found.fault).toContain('it threw SyntaxError');
  expect(() => runScene(found.scene, { plugins: [plugin] })).toThrow(SyntaxError);
});
