import type { Card } from '@splodge/view';
import * as pictures from '../pictures/oddments';
import { drag, FOCUS, pour, put, scene, sift, swirl } from '../steps';

// biome-ignore format: a step is a line, and a card's scene reads down the page
export const oddments: readonly Card[] = [
  {
    id: 'towel-mops',
    label: 'The towel mops up a spill',
    picture: pictures.towelMops,
    focus: FOCUS.middle,
    needs: ['mopping'],
    scene: scene(5,
      swirl(0.3, pour('juice'), 256, 192, 10, 1),
      drag(1.8, 'towel', 2.2, [160, 192], [300, 180], [220, 204], [340, 192]),
    ),
  },
  {
    id: 'bulb-battery',
    label: 'A battery lights the bulb',
    picture: pictures.bulbBattery,
    focus: FOCUS.middle,
    needs: ['circuits'],
    scene: scene(4,
      put(0.3, 'bulb', 230, 192),
      put(1.4, 'battery', 269, 192),
    ),
  },
  {
    id: 'salty-wire',
    label: 'Salty water carries electricity to the bulb',
    picture: pictures.saltyWire,
    focus: FOCUS.middle,
    needs: ['circuits'],
    scene: scene(7,
      put(0.3, 'bulb', 195, 192),
      put(1, 'battery', 318, 192),
      drag(1.8, sift('salt'), 1, [220, 192], [290, 192]),
      drag(3.2, pour('water'), 1.6, [295, 192], [216, 192]),
    ),
  },
  {
    id: 'magnet-iron',
    label: 'The magnet pulls things made of iron',
    picture: pictures.magnetIron,
    focus: FOCUS.middle,
    scene: scene(5,
      put(0.3, 'spoon', 345, 192),
      drag(1.2, 'magnet', 3, [150, 192], [255, 192], [180, 160], [178, 160]),
    ),
  },
  {
    id: 'magnet-filings',
    label: 'Iron filings make a pattern round the magnet',
    picture: pictures.magnetFilings,
    focus: FOCUS.middle,
    scene: scene(6,
      swirl(0.3, sift('iron-filings'), 262, 192, 62, 3),
      put(3.8, 'magnet', 250, 192),
    ),
  },
];
