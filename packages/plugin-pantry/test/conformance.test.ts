import { paper } from '@splodge/plugin-paper';
import { conformance } from '@splodge/testkit';
import { pantry } from '../src';

conformance(pantry, {
  with: [paper],
  scene: {
    seconds: 1,
    steps: [
      { do: 'spread', material: 'mustard', from: [20, 24], radius: 3, depth: 1 },
      { do: 'spread', material: 'baking-soda', from: [22, 24], radius: 4, depth: 0.3 },
      { do: 'spread', material: 'cola', from: [27, 24], radius: 3, depth: 0.6 },
      { at: 0.4, do: 'spread', material: 'mints', from: [27, 24], radius: 2, depth: 0.2 },
    ],
  },
});
