import { bodies } from '@splodge/plugin-bodies';
import { paper } from '@splodge/plugin-paper';
import { conformance } from '@splodge/testkit';
import { lumps } from '../src';

conformance(lumps, {
  with: [paper, bodies],
  scene: {
    seconds: 1.2,
    // biome-ignore format: one row for each step
    steps: [
      { do: 'place', kind: 'pen', x: 200, y: 100, angle: 1.2 },
      { do: 'place', kind: 'pebble', x: 120, y: 118, vx: 260 },
      { do: 'place', kind: 'banana', x: 400, y: 80, z: 30, vy: 40, eaten: 0.3 },
      { do: 'place', kind: 'egg-yolk', x: 300, y: 280 },
      { do: 'place', kind: 'apple', x: 140, y: 280, vx: 210 },
      { at: 0.1, do: 'use', tool: 'card', path: [[60, 200], [160, 190]], seconds: 0.7 },
      { at: 0.9, do: 'use', tool: 'card', path: [[420, 300]], seconds: 0.1 },
    ],
  },
});
