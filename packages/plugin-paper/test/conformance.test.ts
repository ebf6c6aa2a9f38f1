import { createContact, definePlugin } from '@splodge/kernel';
import { conformance } from '@splodge/testkit';
import { paper } from '../src';

/** Tips the page, blows on it, and drags and bangs a foot across it, so that every kernel runs. */
const meddler = definePlugin({
  id: 'meddler',
  version: '1.0.0',
  requires: { paper: '^1.0.0' },
  setup(context) {
    const { hooks, materials } = context.require(paper);
    materials.add({
      id: 'suds',
      form: 'liquid',
      colour: '#ffffff',
      solutes: { soap: 0.04, acid: 0.3, bleach: 0.2 },
      fizz: 0.5,
    });
    materials.add({
      id: 'chalk',
      form: 'dust',
      colour: '#ffffff',
      solutes: { base: 1 },
      solubility: 0.3,
    });
    context.on(hooks.slope, (slope) => {
      if (context.clock.step > 70) Object.assign(slope, { slopeX: -0.23, slopeY: 0.11 });
    });
    context.on(hooks.weather, ({ pushX, drying }) => {
      pushX.fill(0.03, 0, 500);
      drying.fill(9.5, 0, 400);
    });
    context.onStep('tools', () => {
      const { step } = context.clock;
      const foot = {
        x: 5 + step * 1.3,
        y: 30 + step * 0.2,
        sweptX: 1.3,
        sweptY: 0.2,
        radius: 7,
        lumps: 0.1,
      };
      const blow = step % 40 === 20 ? { vz: -700, mass: 0.5, firmness: 1 } : {};
      context.press(
        createContact({ ...foot, ...blow, plough: 0.9, halfLength: step > 60 ? 6 : 0, angle: 1 }),
      );
    });
  },
});

conformance(paper, {
  with: [meddler],
  scene: {
    seconds: 2,
    steps: [
      {
        do: 'spread',
        material: 'water',
        from: [10, 10],
        to: [60, 50],
        radius: 16,
        depth: 1.6,
        colour: '#1f6fe0',
      },
      {
        do: 'spread',
        material: 'water',
        from: [70, 30],
        radius: 14,
        depth: 0.3,
        colour: '#ffdf20',
      },
      { do: 'spread', material: 'oil', from: [45, 40], radius: 7, depth: 1 },
      { do: 'spread', material: 'honey', from: [100, 45], radius: 10, depth: 6 },
      {
        do: 'spread',
        material: 'paint',
        from: [110, 30],
        to: [118, 70],
        radius: 5,
        depth: 2,
        colour: '#ffffff',
      },
      { do: 'spread', material: 'ketchup', from: [62, 46], radius: 6, depth: 4 },
      { do: 'spread', material: 'flour', from: [75, 40], to: [140, 55], radius: 5, depth: 0.4 },
      { do: 'spread', material: 'water', from: [508, 380], radius: 9, depth: 4, colour: '#402010' },
      { do: 'spread', material: 'suds', from: [170, 30], radius: 6, depth: 0.8 },
      { do: 'spread', material: 'chalk', from: [174, 30], radius: 4, depth: 0.3 },
      { at: 1.5, do: 'skip', seconds: 0.4 },
    ],
  },
});
