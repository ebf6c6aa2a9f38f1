import { conformance } from '@splodge/testkit';
import { living } from '../src';
import { BELOW, DAY } from './open';

conformance(living, {
  with: BELOW,
  scene: {
    seconds: 1.2,
    steps: [
      { do: 'spread', material: 'water', from: [104, 104], radius: 5, depth: 0.4 },
      { do: 'spread', material: 'porridge', from: [200, 104], radius: 14, depth: 1 },
      {
        do: 'use',
        tool: 'seeds',
        path: [
          [104, 104],
          [130, 104],
        ],
        seconds: 0.5,
      },
      { at: 0.3, do: 'skip', seconds: DAY },
      { at: 0.35, do: 'spread', material: 'leaven', from: [296, 104], radius: 4, depth: 2 },
      { at: 0.4, do: 'use', tool: 'hair-dryer', path: [[296, 104]], seconds: 0.5 },
      { at: 1.1, do: 'skip', seconds: DAY },
    ],
  },
});
