import { air } from '@splodge/plugin-air';
import { paper } from '@splodge/plugin-paper';
import { tilt } from '@splodge/plugin-tilt';
import { conformance } from '@splodge/testkit';

conformance(paper, {
  with: [air, tilt],
  scene: {
    seconds: 0.6,
    steps: [
      { do: 'spread', material: 'flour', from: [490, 200], radius: 5, depth: 0.5 },
      { do: 'spread', material: 'water', from: [424, 200], radius: 5, depth: 0.8 },
      { do: 'use', tool: 'fan', path: [[460, 200]], seconds: 0.4 },
      { at: 0.05, do: 'tilt', x: 0.2, y: 0.3 },
      { at: 0.25, do: 'shake' },
    ],
  },
});
