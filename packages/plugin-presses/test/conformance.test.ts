import { paper } from '@splodge/plugin-paper';
import { conformance } from '@splodge/testkit';
import { presses } from '../src';

conformance(presses, {
  with: [paper],
  scene: {
    seconds: 1.5,
    steps: [
      { do: 'spread', material: 'paint', from: [400, 60], radius: 5, depth: 2 },
      {
        at: 0.1,
        do: 'use',
        tool: 'rolling-pin',
        path: [
          [385, 60],
          [420, 62],
        ],
        seconds: 0.3,
      },
      {
        at: 0.6,
        do: 'use',
        tool: 'rolling-pin',
        path: [
          [400, 200],
          [400, 250],
        ],
        seconds: 0.2,
      },
      { at: 0.65, do: 'use', tool: 'rolling-pin', path: [[200, 200]], seconds: 0.05 },
      {
        do: 'use',
        tool: 'hammer',
        path: [
          [100, 100],
          [-40, 300],
          [300, 300],
        ],
        seconds: 1.4,
      },
      { at: 0.2, do: 'use', tool: 'hammer', path: [[300, 100]], seconds: 0, size: 1 },
      { at: 0.7, do: 'use', tool: 'hammer', path: [[50, 50]], seconds: 0.1, end: 'cancel' },
    ],
  },
});
