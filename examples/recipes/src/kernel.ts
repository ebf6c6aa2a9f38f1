import { definePlugin, STEPS_PER_SECOND } from '@splodge/kernel';
import { WASM } from './wasm.generated';

/** The same sums in the same order. `Math.fround` rounds wherever the kernel has an `f32`. */
function twin(memory: ArrayBuffer) {
  const floats = new Float32Array(memory);
  return {
    fade(pointer: number, count: number, share: number): void {
      for (let at = pointer / 4; at < pointer / 4 + count; at++) floats[at] *= Math.fround(share);
    },
  };
}

/** The share of its glow that a square keeps in each step. */
const KEPT = 0.97;

/** Every press leaves a glow that fades. */
export const afterglow = definePlugin({
  id: 'afterglow',
  version: '1.0.0',
  layers: { glow: { type: 'f32', cell: 8 } },
  state: () => ({ stepsLeft: 0 }),
  setup(context) {
    const { state, layers } = context;
    const { glow } = layers;
    const kernel = context.wasm(WASM, twin);
    context.onContact('observers', ({ x, y }) => {
      const index = glow.indexAt(x, y);
      glow.data[index] = 1;
      glow.touch(glow.tileOf(index));
      state.stepsLeft = 4 * STEPS_PER_SECOND;
    });
    context.onStep('fade', () => {
      // What is still costs nothing.
      if (state.stepsLeft === 0) return;
      kernel.fade(glow.pointer, glow.data.length, --state.stepsLeft > 0 ? KEPT : 0);
      glow.touchAll();
    });
    return { at: (x: number, y: number) => glow.data[glow.indexAt(x, y)] };
  },
});
