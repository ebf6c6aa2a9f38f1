import { bodies } from '@splodge/plugin-bodies';
import { oddments } from '@splodge/plugin-oddments';
import { paper } from '@splodge/plugin-paper';
import { conformance } from '@splodge/testkit';
import { magnets } from '../src';

// biome-ignore format: a step is a line
conformance(magnets, {
  with: [bodies, oddments, paper],
  scene: {
    seconds: 1.5,
    steps: [
      { do: 'spread', material: 'iron-filings', from: [450, 200], radius: 30, depth: 0.2 },
      { do: 'place', kind: 'spoon', x: 410, y: 140 },
      { do: 'place', kind: 'magnet', x: 410, y: 200 },
      { at: 0.8, do: 'use', tool: 'magnet', path: [[410, 200], [540, 200], [541, 200]], seconds: 0.6 },
    ],
  },
});
