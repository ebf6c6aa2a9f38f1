import { paper } from '@splodge/plugin-paper';
import { conformance } from '@splodge/testkit';
import { fold } from '../src';

conformance(fold, {
  with: [paper],
  scene: {
    seconds: 2.4,
    steps: [
      { at: 0, do: 'spread', material: 'paint', from: [230, 100], radius: 8, depth: 4 },
      {
        at: 0,
        do: 'spread',
        material: 'water',
        from: [300, 130],
        radius: 8,
        depth: 0.3,
        colour: '#e8283c',
      },
      { at: 0, do: 'fold' },
    ],
  },
});
