import type { Card } from '@splodge/view';
import * as pictures from '../pictures/appetites';
import { drag, FOCUS, pour, scene, swirl, tap } from '../steps';

// biome-ignore format: a step is a line, and a card's scene reads down the page
export const appetites: readonly Card[] = [
  {
    id: 'pigeon-seeds',
    label: 'The pigeon pecks up seeds and crumbs',
    picture: pictures.pigeonSeeds,
    focus: FOCUS.middle,
    scene: scene(8,
      drag(0.3, 'seeds', 0.6, [280, 182], [305, 202]),
      tap(1.6, 'pigeon', 190, 192),
    ),
  },
  {
    id: 'snail-cress',
    label: 'The snail munches cress',
    picture: pictures.snailCress,
    focus: FOCUS.close,
    scene: scene(12,
      swirl(0.3, pour('water'), 285, 192, 10, 0.8),
      drag(1.5, 'seeds', 0.4, [278, 186], [292, 198]),
      tap(4, 'snail', 215, 192),
    ),
  },
  {
    id: 'cat-milk',
    label: 'The cat laps up milk',
    picture: pictures.catMilk,
    focus: FOCUS.middle,
    scene: scene(9,
      drag(0.3, pour('milk'), 1, [320, 192]),
      tap(1.8, 'cat', 180, 192),
    ),
  },
  {
    id: 'cat-string',
    label: 'The cat pounces on a wiggling string',
    picture: pictures.catString,
    focus: FOCUS.wide,
    scene: scene(6.5,
      tap(0.3, 'cat', 140, 192),
      drag(1.6, 'string', 3.5, [380, 90], [340, 130], [370, 160], [320, 185], [350, 210], [310, 230], [340, 255]),
    ),
  },
  {
    id: 'cat-ball',
    label: 'The cat bats a rolling ball',
    picture: pictures.catBall,
    scene: scene(7,
      tap(0.3, 'cat', 300, 250),
      drag(1.6, 'tennis-ball', 0.5, [80, 140], [140, 140]),
    ),
  },
];
