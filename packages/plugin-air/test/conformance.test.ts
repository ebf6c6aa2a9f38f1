import { conformance } from '@splodge/testkit';
import { air } from '../src';
import { whiff } from './whiff';

conformance(air, {
  with: [whiff],
  scene: {
    seconds: 1,
    steps: [
      { at: 0, do: 'whiff', x: 200, y: 200 },
      { at: 0, do: 'whiff', x: 508, y: 380 },
      {
        at: 0.1,
        do: 'use',
        tool: 'fan',
        path: [
          [-10, 20],
          [260, 220],
        ],
        seconds: 0.6,
      },
      { at: 0.3, do: 'swat', x: 500, y: 376 },
      { at: 0.4, do: 'breeze', x: -40, y: 25 },
      { at: 0.8, do: 'skip', seconds: 0.5 },
    ],
  },
});
