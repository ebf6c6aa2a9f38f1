// Most of these fail on purpose. conformance.test.ts runs them apart, and checks which.
import { conformance } from '../../src';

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
