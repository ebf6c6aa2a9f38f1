import { bodies } from '@splodge/plugin-bodies';
import { conformance } from '@splodge/testkit';
import { tipping } from '../src';
import { things } from './things';

conformance(tipping, {
  with: [bodies, things],
  scene: {
    seconds: 2,
    steps: [
      { do: 'place', kind: 'mug', x: 200, y: 100 },
      { do: 'place', kind: 'post', x: 280, y: 110 },
      { do: 'place', kind: 'football', x: 140, y: 100, vx: 180 },
      // biome-ignore format: one path
      { at: 0.2, do: 'use', tool: 'mug', path: [[60, 250], [300, 250], [300, 340]], seconds: 1 },
    ],
  },
});
