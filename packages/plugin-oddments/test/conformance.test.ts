import { bodies } from '@splodge/plugin-bodies';
import { conformance } from '@splodge/testkit';
import { oddments } from '../src';
import { ODDMENTS } from '../src/oddments';

conformance(oddments, {
  with: [bodies],
  scene: {
    seconds: 1.5,
    steps: [
      {
        do: 'use',
        tool: 'standing-domino',
        path: [
          [30, 60],
          [300, 60],
        ],
        seconds: 0.2,
      },
      { at: 0.3, do: 'place', kind: 'block', x: 330, y: 60, vx: -150 },
      ...ODDMENTS.map(({ id }, at) => ({
        do: 'place',
        kind: id,
        x: 40 + 70 * at,
        y: 190 + 3 * at,
        vx: 240 - 80 * at,
        angle: at,
      })),
    ],
  },
});
