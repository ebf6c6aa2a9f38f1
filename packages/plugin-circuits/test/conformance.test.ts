import { air } from '@splodge/plugin-air';
import { bodies } from '@splodge/plugin-bodies';
import { heat } from '@splodge/plugin-heat';
import { oddments } from '@splodge/plugin-oddments';
import { pantry } from '@splodge/plugin-pantry';
import { paper } from '@splodge/plugin-paper';
import { conformance } from '@splodge/testkit';
import { circuits } from '../src';

// biome-ignore format: a step is a line
conformance(circuits, {
  with: [air, bodies, heat, oddments, pantry, paper],
  scene: {
    seconds: 1.5,
    steps: [
      { do: 'place', kind: 'battery', x: 100, y: 100 },
      { do: 'place', kind: 'bulb', x: 180, y: 100 },
      { do: 'place', kind: 'bulb', x: 100, y: 160, vy: -70 },
      { do: 'spread', material: 'water', from: [115, 100], to: [170, 100], radius: 6, depth: 1 },
      { at: 0.3, do: 'spread', material: 'salt', from: [115, 100], to: [170, 100], radius: 3, depth: 0.2 },
      { at: 1, do: 'use', tool: 'battery', path: [[100, 100], [40, 60]], seconds: 0.4 },
    ],
  },
});
