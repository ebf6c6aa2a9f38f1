import { bodies } from '@splodge/plugin-bodies';
import { oddments } from '@splodge/plugin-oddments';
import { paper } from '@splodge/plugin-paper';
import { conformance } from '@splodge/testkit';
import { mopping } from '../src';

// biome-ignore format: a step is a line
conformance(mopping, {
  with: [bodies, oddments, paper],
  scene: {
    seconds: 1.5,
    steps: [
      { do: 'spread', material: 'water', from: [120, 100], to: [200, 110], radius: 16, depth: 1, colour: '#1f6fe0' },
      { do: 'spread', material: 'paint', from: [440, 200], radius: 14, depth: 1 },
      { do: 'place', kind: 'towel', x: 190, y: 120 },
      { do: 'spread', material: 'paint', from: [120, 300], radius: 10, depth: 1 },
      { do: 'use', tool: 'spoon', path: [[80, 300], [240, 300]], seconds: 1.2 },
      { at: 0.2, do: 'use', tool: 'towel', path: [[380, 200], [540, 200], [541, 200]], seconds: 1 },
    ],
  },
});
