import { conformance } from '@splodge/testkit';
import { presses } from '../src';

conformance(presses, {
  scene: {
    seconds: 1.5,
    steps: [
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
