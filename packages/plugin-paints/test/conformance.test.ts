import { paper } from '@splodge/plugin-paper';
import { conformance } from '@splodge/testkit';
import { paints } from '../src';

const TOOLS = ['brush', 'crayon', 'spray', 'squeeze', 'pour', 'sift', 'sponge', 'eraser'];

conformance(paints, {
  with: [paper],
  scene: {
    seconds: 1.2,
    steps: TOOLS.map((tool, n) => ({
      at: 0.03 * n,
      do: 'use',
      tool,
      path: [
        [20 + 3 * n, 20],
        [60, 24 + 3 * n],
        [24, 44],
      ],
      seconds: 0.9,
      size: 0.2,
      colour: n % 2 ? '#e8283c' : '#1f6fe0',
    })),
  },
});
