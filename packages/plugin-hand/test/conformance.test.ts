import { paper } from '@splodge/plugin-paper';
import { conformance } from '@splodge/testkit';
import { hand } from '../src';

conformance(hand, {
  with: [paper],
  scene: {
    seconds: 1.8,
    steps: [
      {
        do: 'spread',
        material: 'paint',
        colour: '#3583d8',
        from: [120, 150],
        radius: 25,
        depth: 2,
      },
      { do: 'spread', material: 'honey', from: [200, 160], radius: 25, depth: 3 },
      { do: 'spread', material: 'water', from: [300, 260], radius: 25, depth: 2 },
      {
        do: 'use',
        tool: 'hand',
        path: [
          [90, 150],
          [260, 165],
          [110, 170],
        ],
        seconds: 1.5,
      },
      {
        at: 0.2,
        do: 'use',
        tool: 'hand',
        size: 0,
        path: [
          [200, 120],
          [120, 160],
        ],
        seconds: 1,
        end: 'cancel',
      },
      { at: 0.75, do: 'use', tool: 'hand', size: 0.8, path: [[300, 260]], seconds: 0.1 },
    ],
  },
});
