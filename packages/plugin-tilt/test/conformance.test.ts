import { conformance } from '@splodge/testkit';
import { tilt } from '../src';

conformance(tilt, {
  scene: {
    seconds: 1.8,
    steps: [
      { at: 0, do: 'tilt', x: 0.1, y: 0.6, rest: true },
      { at: 0.1, do: 'tilt', x: 0.4, y: 0.5 },
      { at: 0.2, do: 'shake' },
      { at: 0.8, do: 'slope', x: -0.2, y: 0 },
      { at: 1.3, do: 'tilt', x: 0.15, y: 0.55 },
      { at: 1.6, do: 'skip', seconds: 1 },
    ],
  },
});
