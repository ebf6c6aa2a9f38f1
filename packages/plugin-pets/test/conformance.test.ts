import { conformance } from '@splodge/testkit';
import { pets } from '../src';
import { NEEDED } from './open';

// biome-ignore format: a scene
conformance(pets, {
  with: NEEDED,
  scene: {
    seconds: 2,
    steps: [
      { do: 'spread', material: 'paint', colour: '#3583d8', from: [130, 115], radius: 5, depth: 1 },
      { do: 'spread', material: 'honey', from: [170, 300], radius: 4, depth: 1 },
      { do: 'place', kind: 'cat', x: 100, y: 100 },
      { do: 'place', kind: 'dog', x: 100, y: 300 },
      { do: 'use', tool: 'laser', path: [[300, 100], [400, 60], [200, 40]], seconds: 1.4 },
      { at: 1, do: 'use', tool: 'dog', path: [[400, 300]], seconds: 0.05 },
      { at: 1.8, do: 'skip', seconds: 600 },
    ],
  },
});
