// Most of these fail on purpose. conformance.test.ts runs them apart, and checks which.
import { describe } from 'vitest';
import { conformance, fingerCases } from '../../src';

/** A plugin that drips ink after a `pour` and keeps its books, but for the habit that it is given. */
function dripper(id, habit = {}) {
  const setup = (context) => {
    const { state, layers } = context;
    const hidden = { count: 0 };
    const { amount = () => 1 + context.dice.below(5), stamps = true, lost = 0 } = habit;
    context.command({ id: 'pour', fields: {}, run: () => habit.isIdle || state.pours++ });
    context.onStep('matter', () => {
      if (state.pours === 0) return;
      const drop = amount(hidden, context);
      const cell = 40 * context.clock.step;
      state.added += drop;
      layers.ink.data[cell] += drop - lost;
      if (stamps) layers.ink.touch(layers.ink.tileOf(cell));
      habit.onStep?.(state);
    });
    context.on(context.hooks.look, ({ ledger }) => {
      const present = layers.ink.data.reduce((sum, ink) => sum + ink, 0);
      ledger.ink = { added: state.added, removed: 0, present };
    });
    context.on(context.hooks.show, () => habit.onShow?.(context));
  };
  const state = () => ({ pours: 0, added: 0 });
  const plugin = { id, version: '1.0.0', layers: { ink: { type: 'i32' } }, state, setup };
  conformance(plugin, { scene: { seconds: 0.5, steps: [{ do: 'pour' }] } });
}

/** A module with no imports, whose `drop` returns 1. */
const RETURNS_ONE = Uint8Array.from(
  Buffer.from('0061736d010000000105016000017f030201000708010464726f7000000a0601040041010b', 'hex'),
);
let shared = 0;

dripper('honest');
dripper('closure', { amount: (hidden) => ++hidden.count });
dripper('module', { amount: () => ++shared });
dripper('random', { amount: () => Math.ceil(1e6 * Math.random()) });
dripper('unstamped', { stamps: false });
dripper('leaky', { lost: 1 });
dripper('bad-twin', {
  amount: (_hidden, context) => context.wasm(RETURNS_ONE, () => ({ drop: () => 2 })).drop(),
});
dripper('fidget', { onShow: ({ dice }) => dice.roll() });
dripper('not-a-number', { onStep: (state) => Object.assign(state, { speed: Number.NaN }) });
dripper('idle', { isIdle: true });

/** Another plugin that is busy all through the scene, and keeps the number of each finger. */
const busy = {
  id: 'busy',
  version: '1.0.0',
  state: () => ({ marks: [] }),
  setup(context) {
    const mark = (value) => context.state.marks.push(value);
    context.tool({ id: 'pen', down: ({ owner }) => mark(owner) });
    context.onStep('things', () => context.sound('tick', 0, 0, 0.1));
    return { mark };
  },
};

/** A plugin with one tool, whose `down` is given. It counts the steps whether it is used or not. */
function withTool(id, down, more = {}) {
  const setup = (context) => {
    context.tool({ id, down: () => void down(context) });
    context.onStep('fade', () => context.state.age++);
  };
  const state = () => ({ age: 0 });
  const plugin = { id, version: '1.0.0', requires: { busy: '^1.0.0' }, state, setup };
  const steps = [id, 'pen'].map((tool) => ({ do: 'use', tool, path: [[9, 9]], seconds: 0.1 }));
  conformance(plugin, { with: [busy], scene: { seconds: 0.5, steps }, ...more });
  return plugin;
}

const dead = withTool('dead-tool', () => {});
withTool('dice-only', ({ dice }) => dice.roll());
withTool('marker', (context) => context.require(busy).mark(7));
withTool('spoiler', (context) => context.require(busy).mark(Number.NaN));
withTool('voiceless', (context) => context.sound('toot', 0, 0, 1), {
  views: [{ id: 'busy', voices: { tick: [] } }],
});
describe("'dead-finger'", () => fingerCases([busy, dead]));

conformance(
  {
    id: 'presumptuous',
    version: '1.0.0',
    uses: { busy: '^1.0.0' },
    setup: (context) => context.onStep('things', () => context.optional('busy').mark(1)),
  },
  { with: [busy], scene: { seconds: 0.2, steps: [] } },
);
