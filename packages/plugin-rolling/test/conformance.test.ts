import { bodies } from '@splodge/plugin-bodies';
import { paper } from '@splodge/plugin-paper';
import { conformance } from '@splodge/testkit';
import { rolling } from '../src';

conformance(rolling, {
  with: [paper, bodies],
  scene: {
    seconds: 2.4,
    steps: [
      {
        do: 'spread',
        material: 'paint',
        colour: '#e8433f',
        from: [120, 60],
        to: [120, 260],
        radius: 8,
        depth: 1,
      },
      { do: 'spread', material: 'water', from: [260, 200], radius: 25, depth: 1.5 },
      { do: 'place', kind: 'football', x: 70, y: 90, vx: 200, vy: 40 },
      { do: 'place', kind: 'tennis-ball', x: 90, y: 150, vx: 150 },
      { do: 'place', kind: 'marble', x: 100, y: 240, vx: 1500 },
      { do: 'place', kind: 'toy-car', x: 80, y: 195 },
      { at: 0.1, do: 'use', tool: 'toy-car', path: [[220, 140]], seconds: 1.4 },
      {
        at: 1.1,
        do: 'use',
        tool: 'monster-tyre',
        path: [
          [500, 1],
          [510, 11],
        ],
        seconds: 0.05,
      },
      { at: 0.3, do: 'use', tool: 'bouncy-ball', path: [[260, 200]], seconds: 0.1 },
      {
        at: 0.6,
        do: 'use',
        tool: 'beach-ball',
        path: [
          [160, 220],
          [60, 200],
          [-30, 200],
        ],
        seconds: 1.2,
      },
    ],
  },
});
