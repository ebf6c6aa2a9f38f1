import { conformance } from '@splodge/testkit';
import { containers } from '../src';
import { BENEATH } from './kitchen';

conformance(containers, {
  with: BENEATH,
  scene: {
    seconds: 1.2,
    steps: [
      { do: 'place', kind: 'cola-bottle', x: 100, y: 100, fill: 0.7 },
      { do: 'use', tool: 'sift', with: 'mints', path: [[100, 100]], seconds: 0.1, size: 0.2 },
      { at: 0.3, do: 'use', tool: 'lid', path: [[100, 100]], seconds: 0.1 },
      { do: 'place', kind: 'paper-cup', x: 300, y: 250, fill: 0.1 },
      { do: 'place', kind: 'mug', x: 270, y: 250, vx: 130, fill: 0.3 },
    ],
  },
});
