import { definePlugin } from '@splodge/kernel';
import { air } from '@splodge/plugin-air';
import { paper } from '@splodge/plugin-paper';
import { conformance } from '@splodge/testkit';
import { suds } from '../src';

const fizzing = definePlugin({
  id: 'fizzing',
  version: '1.0.0',
  requires: { paper: '^1.0.0' },
  setup(context) {
    const { materials } = context.require(paper);
    materials.add({
      id: 'sour',
      form: 'liquid',
      colour: '#ffdf20',
      strength: 0.3,
      solutes: { acid: 0.5, soap: 0.1 },
    });
    materials.add({
      id: 'bitter',
      form: 'liquid',
      colour: '#38bff0',
      strength: 0.3,
      solutes: { base: 0.5 },
    });
  },
});

conformance(suds, {
  with: [paper, air, fizzing],
  scene: {
    seconds: 1,
    steps: [
      { do: 'spread', material: 'sour', from: [40, 40], radius: 7, depth: 0.4 },
      { do: 'spread', material: 'bitter', from: [40, 40], radius: 7, depth: 0.4 },
      {
        do: 'use',
        tool: 'bubble-wand',
        path: [
          [200, 100],
          [400, 100],
        ],
        seconds: 0.9,
      },
    ],
  },
});
