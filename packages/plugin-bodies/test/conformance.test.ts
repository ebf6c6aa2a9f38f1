import { conformance, fingerCases } from '@splodge/testkit';
import { bodies } from '../src';
import { things } from './things';

conformance(bodies, {
  with: [things],
  scene: {
    seconds: 3,
    steps: [
      { do: 'place', kind: 'ball', x: 100, y: 100, vx: 300, vy: 120, z: 30 },
      { do: 'place', kind: 'cup', x: 250, y: 160 },
      { do: 'place', kind: 'stick', x: 300, y: 250, angle: 1 },
      ...Array.from({ length: 30 }, (_, at) => ({
        do: 'place',
        kind: 'puck',
        x: 20 + 15 * at,
        y: 300,
        vy: -20 * at,
      })),
      {
        at: 0.4,
        do: 'use',
        tool: 'cup',
        path: [
          [250, 160],
          [400, 300],
          [100, 280],
        ],
        seconds: 1.4,
      },
      { at: 1, do: 'use', tool: 'ball', path: [[420, 60]], seconds: 0.1 },
      { at: 2.2, do: 'skip', seconds: 0.5 },
    ],
  },
});

fingerCases([bodies, things]);
