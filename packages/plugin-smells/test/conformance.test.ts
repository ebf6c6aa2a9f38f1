import { air } from '@splodge/plugin-air';
import { paper } from '@splodge/plugin-paper';
import { conformance } from '@splodge/testkit';
import { smells } from '../src';
import { larder } from './larder';

conformance(smells, {
  with: [air, paper, larder],
  scene: {
    seconds: 1,
    steps: [
      { do: 'spread', material: 'stilton', from: [200, 200], radius: 6, depth: 1 },
      { do: 'spread', material: 'snuff', from: [500, 10], radius: 8, depth: 0.2 },
      { at: 0.3, do: 'spread', material: 'verjuice', from: [100, 100], radius: 6, depth: 0.5 },
      { at: 0.4, do: 'breeze', x: 60, y: 0 },
      { at: 0.7, do: 'spread', material: 'whitener', from: [200, 200], radius: 7, depth: 0.5 },
    ],
  },
});
