import { air } from '@splodge/plugin-air';
import { bits } from '@splodge/plugin-bits';
import { bodies } from '@splodge/plugin-bodies';
import { heat } from '@splodge/plugin-heat';
import { paints } from '@splodge/plugin-paints';
import { paper } from '@splodge/plugin-paper';
import { conformance } from '@splodge/testkit';
import { cutOuts } from '../src';

// biome-ignore format: a row for each step
conformance(cutOuts, {
  with: [air, bits, bodies, heat, paints, paper],
  scene: {
    seconds: 1.6,
    steps: [
      { do: 'spread', material: 'paint', from: [90, 100], to: [170, 110], radius: 6, depth: 1 },
      { do: 'place', kind: 'sticker', x: 110, y: 110 },
      { do: 'use', tool: 'scissors', path: [[70, 70], [140, 72], [142, 140], [72, 138], [70, 80]], seconds: 0.5 },
      { at: 0.6, do: 'use', tool: 'scissors', path: [[300, 70], [360, 90]], seconds: 0.1 },
      { at: 0.9, do: 'use', tool: 'crayon', path: [[60, 120], [160, 125]], seconds: 0.3 },
      { at: 1, do: 'use', tool: 'match', path: [[90, 130]], seconds: 0.5 },
    ],
  },
});
