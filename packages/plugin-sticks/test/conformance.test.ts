import { air } from '@splodge/plugin-air';
import { bodies } from '@splodge/plugin-bodies';
import { heat } from '@splodge/plugin-heat';
import { paper } from '@splodge/plugin-paper';
import { conformance } from '@splodge/testkit';
import { sticks } from '../src';

conformance(sticks, {
  with: [air, bodies, heat, paper],
  scene: {
    seconds: 1,
    steps: [
      { do: 'place', kind: 'candle', x: 100, y: 100 },
      {
        do: 'use',
        tool: 'toothpick',
        path: [
          [200, 100],
          [210, 110],
        ],
        seconds: 0.4,
      },
      { at: 0.3, do: 'skip', seconds: 10 },
      { at: 0.8, do: 'breeze', x: 60, y: 0 },
    ],
  },
});
