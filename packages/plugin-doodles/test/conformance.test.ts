import { conformance } from '@splodge/testkit';
import { doodles } from '../src';
import { OTHERS, SHAPES, strokesOf } from './drawings';

conformance(doodles, {
  with: OTHERS,
  scene: {
    seconds: 2.4,
    steps: [
      ...strokesOf(SHAPES.walk, 150, 150),
      { do: 'place', kind: 'doodle', x: 380, y: 200 },
      { do: 'spread', material: 'paint', from: [100, 200], to: [400, 230], radius: 6, depth: 1 },
      { at: 0.25, do: 'use', tool: 'googly-eyes', path: [[150, 140]], seconds: 0.05 },
      { at: 1.4, do: 'use', tool: 'doodle', path: [[300, 300]], seconds: 0.1 },
      { at: 1.5, do: 'use', tool: 'googly-eyes', path: [[380, 200]], seconds: 0.05 },
    ],
  },
});
