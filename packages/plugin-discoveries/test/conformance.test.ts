import { air } from '@splodge/plugin-air';
import { bodies } from '@splodge/plugin-bodies';
import { creatures } from '@splodge/plugin-creatures';
import { heat } from '@splodge/plugin-heat';
import { paints } from '@splodge/plugin-paints';
import { paper } from '@splodge/plugin-paper';
import { presses } from '@splodge/plugin-presses';
import { rolling } from '@splodge/plugin-rolling';
import { senses } from '@splodge/plugin-senses';
import { sticks } from '@splodge/plugin-sticks';
import { conformance } from '@splodge/testkit';
import { discoveries } from '../src';
import { drag, paint, TIN, tap } from '../src/view/steps';

// Each cause comes before the moment of saving, and its card after it.
conformance(discoveries, {
  with: [air, bodies, creatures, heat, paints, paper, presses, rolling, senses, sticks],
  scene: {
    seconds: 1.8,
    steps: [
      { do: 'place', kind: 'candle', x: 370, y: 80 },
      { do: 'place', kind: 'pigeon', x: 200, y: 330 },
      drag(0, paint(TIN.red), 0.2, [190, 190], [190, 230]),
      drag(0.2, 'tennis-ball', 0.25, [105, 210], [160, 210]),
      drag(0.6, 'football', 0.2, [200, 106], [280, 106]),
      tap(0.8, 'hammer', 140, 330),
    ],
  },
});
