import { paper } from '@splodge/plugin-paper';
import { tilt } from '@splodge/plugin-tilt';
import { conformance } from '@splodge/testkit';
import { strings } from '../src';
import { rig } from './rig';

conformance(strings, {
  with: [paper, tilt, rig],
  scene: {
    seconds: 1,
    steps: [
      { do: 'spread', material: 'stretchy', from: [40, 40], radius: 9, depth: 3 },
      {
        do: 'use',
        tool: 'foot',
        path: [
          [36, 40],
          [90, 44],
        ],
        seconds: 0.8,
      },
      {
        do: 'use',
        tool: 'string',
        path: [
          [20, 70],
          [40, 44],
          [60, 10],
        ],
        seconds: 0.3,
      },
      {
        at: 0.35,
        do: 'use',
        tool: 'string',
        path: [
          [60, 10],
          [80, 10],
        ],
        seconds: 0.3,
      },
      { at: 0.45, do: 'slope', x: 0.5, y: 0 },
    ],
  },
});
