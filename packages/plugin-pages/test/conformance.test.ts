import { paper } from '@splodge/plugin-paper';
import { conformance } from '@splodge/testkit';
import { pages } from '../src';

conformance(pages, {
  with: [paper],
  scene: {
    seconds: 0.2,
    steps: [
      { do: 'page', name: 'cat' },
      { at: 0.15, do: 'page', lines: ['M10 10 L90 10 Q120 60 90 90Z'], turned: true },
    ],
  },
});
