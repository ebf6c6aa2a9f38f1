import { air } from '@splodge/plugin-air';
import { tilt } from '@splodge/plugin-tilt';
import { conformance } from '@splodge/testkit';
import { bits } from '../src';

conformance(bits, {
  with: [air, tilt],
  scene: {
    seconds: 1,
    steps: [
      {
        do: 'use',
        tool: 'confetti',
        path: [
          [100, 100],
          [300, 150],
        ],
        seconds: 0.8,
      },
      {
        do: 'use',
        tool: 'sticker',
        path: [
          [100, 300],
          [300, 250],
        ],
        seconds: 0.7,
      },
      { do: 'place', kind: 'confetti', x: 50, y: 50 },
      { do: 'slope', x: 0.3, y: 0 },
    ],
  },
});
