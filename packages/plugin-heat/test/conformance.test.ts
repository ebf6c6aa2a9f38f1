import { air } from '@splodge/plugin-air';
import { paper } from '@splodge/plugin-paper';
import { conformance } from '@splodge/testkit';
import { heat } from '../src';
import { larder } from './open';

conformance(heat, {
  with: [paper, air, larder],
  scene: {
    seconds: 1.2,
    steps: [
      { do: 'spread', material: 'wax', from: [104, 104], radius: 3, depth: 2 },
      { do: 'spread', material: 'clay', from: [200, 104], radius: 3, depth: 2 },
      { do: 'spread', material: 'ice', from: [296, 104], radius: 3, depth: 1 },
      {
        do: 'use',
        tool: 'match',
        path: [
          [400, 300],
          [420, 300],
        ],
        seconds: 0.3,
      },
      { do: 'use', tool: 'hair-dryer', path: [[104, 104]], seconds: 0.5 },
      { at: 0.3, do: 'skip', seconds: 0.5 },
      { at: 0.5, do: 'oven' },
      { at: 1.05, do: 'freezer' },
    ],
  },
});
