import { conformance } from '@splodge/testkit';
import { ants } from '../src';
import { NEEDED } from './open';

conformance(ants, {
  with: NEEDED,
  scene: {
    seconds: 6,
    steps: [
      { do: 'spread', material: 'jam', from: [40, 100], radius: 5, depth: 2 },
      { do: 'use', tool: 'ants', path: [[40, 100]], seconds: 0.05 },
      { do: 'place', kind: 'ant', x: 300, y: 200 },
      { at: 2.5, do: 'spread', material: 'talc', from: [14, 100], radius: 4, depth: 0.5 },
      { at: 3.5, do: 'skip', seconds: 4 },
      { at: 5.5, do: 'clear' },
    ],
  },
});
