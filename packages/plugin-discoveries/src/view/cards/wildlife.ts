import type { Card } from '@splodge/view';
import * as pictures from '../pictures/wildlife';
import { drag, FOCUS, HOUR, pour, put, scene, sift, skip, squeeze, swirl, tap } from '../steps';

const EDGE: Card['focus'] = [0, 124, 180, 135];
const antTrail = [put(0.3, pour('honey'), 110, 192), tap(1.2, 'ants', 110, 192)];

// biome-ignore format: a step is a line, and a card's scene reads down the page
export const wildlife: readonly Card[] = [
  {
    id: 'hammer-pigeon',
    label: "The hammer's bang sends the pigeon flying",
    picture: pictures.hammerPigeon,
    focus: FOCUS.wide,
    scene: scene(5,
      tap(0.3, 'pigeon', 230, 200),
      tap(2.3, 'hammer', 200, 235),
    ),
  },
  {
    id: 'hand-animals',
    label: 'Animals get out of the way of a hand',
    picture: pictures.handAnimals,
    focus: FOCUS.wide,
    scene: scene(5.5,
      tap(0.3, 'snail', 210, 200),
      tap(1, 'pigeon', 300, 185),
      drag(2.6, 'hand', 1.4, [110, 200], [380, 190]),
    ),
  },
  {
    id: 'shake-animals',
    label: 'A bumped table startles the animals',
    picture: pictures.shakeAnimals,
    focus: FOCUS.wide,
    scene: scene(6,
      tap(0.3, 'snail', 200, 220),
      tap(1, 'pigeon', 300, 170),
      { at: 3, do: 'shake' },
    ),
  },
  {
    id: 'snail-salt',
    label: 'A snail turns back from salt',
    picture: pictures.snailSalt,
    focus: [110, 132, 160, 120],
    scene: scene(8,
      drag(0.3, sift('salt'), 1.2, [205, 150], [205, 235]),
      tap(2, 'snail', 165, 192),
    ),
  },
  {
    id: 'ants-crumb',
    label: 'Ants carry crumbs home',
    picture: pictures.antsCrumb,
    focus: EDGE,
    scene: scene(13, put(0.3, pour('honey'), 70, 192), tap(1.2, 'ants', 70, 192)),
  },
  {
    id: 'ants-flour',
    label: 'Flour or another powder stops ants',
    picture: pictures.antsFlour,
    focus: EDGE,
    scene: scene(10, ...antTrail, drag(2, sift('flour'), 1.2, [75, 135], [75, 250])),
  },
  {
    id: 'ants-puddle',
    label: 'Ants walk round a puddle',
    picture: pictures.antsPuddle,
    focus: EDGE,
    scene: scene(10, ...antTrail, swirl(1.6, pour('water'), 65, 192, 8, 0.8)),
  },
  {
    id: 'ants-soap',
    label: 'Soap makes ants lose their way',
    picture: pictures.antsSoap,
    focus: EDGE,
    scene: scene(13, ...antTrail, drag(5, squeeze('dish-soap'), 1, [62, 165], [62, 220])),
  },
  {
    id: 'fly-food',
    label: 'A fly follows its nose to food',
    picture: pictures.flyFood,
    focus: FOCUS.close,
    needs: ['creatures'],
    scene: scene(10,
      put(0.3, 'banana', 256, 192),
      skip(2.5, HOUR),
    ),
  },
  {
    id: 'fly-dough',
    label: 'A fly comes for warm dough',
    picture: pictures.flyDough,
    focus: FOCUS.close,
    needs: ['creatures'],
    scene: scene(15,
      swirl(0.3, squeeze('dough'), 256, 192, 22, 1.8),
      swirl(2.4, sift('yeast'), 256, 192, 16, 0.8),
      skip(3.6, HOUR),
      drag(3.8, 'hair-dryer', 3.5, [256, 192]),
    ),
  },
];
