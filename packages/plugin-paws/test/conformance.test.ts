import { definePlugin } from '@splodge/kernel';
import { paper } from '@splodge/plugin-paper';
import { conformance } from '@splodge/testkit';
import { paws } from '../src';
import { BIRD_PRINT } from './prints';

const walker = definePlugin({
  id: 'walker',
  version: '1.0.0',
  requires: { paper: '^1.0.0', paws: '^1.0.0' },
  state: () => ({ feet: null }),
  setup(context) {
    const api = context.require(paws);
    const { state, clock } = context;
    context.on(
      context.require(paper).hooks.census,
      (count) => state.feet && api.count(state.feet, count),
    );
    context.onStep('minds', () => {
      state.feet ??= api.create({
        feet: 2,
        shape: BIRD_PRINT,
        radius: 6,
        pressure: 0.2,
        mass: 1,
        spends: 0.2,
        plough: 0.8,
      });
      const fall = { x: 20 + clock.step, y: 24, angle: 0.2, owner: 1 };
      if (clock.step % 8 === 0) api.step(state.feet, (clock.step / 8) % 2, fall);
      if (clock.step === 25) api.shake(state.feet, { ...fall, z: 5, radius: 8 }, 0.3);
    });
  },
});

conformance(paws, {
  with: [paper, walker],
  scene: {
    seconds: 1,
    steps: [{ do: 'spread', material: 'paint', from: [24, 24], radius: 7, depth: 1 }],
  },
});
