import type { Card } from '@splodge/view';
import * as pictures from '../pictures/experiments';
import { drag, FOCUS, pour, put, scene, sift, squeeze, swirl, TIN, tap } from '../steps';

// biome-ignore format: a step is a line, and a card's scene reads down the page
export const experiments: readonly Card[] = [
  {
    id: 'crayon-melts',
    label: 'The iron melts a crayon drawing',
    picture: pictures.crayonMelts,
    focus: FOCUS.close,
    scene: scene(7,
      swirl(0.3, { tool: 'crayon', colour: TIN.red }, 236, 192, 24, 1.2),
      swirl(1.7, { tool: 'crayon', colour: TIN.purple }, 280, 192, 24, 1.2),
      drag(3.3, 'iron', 2.6, [200, 184], [310, 184], [310, 204], [200, 204]),
    ),
  },
  {
    id: 'pepper-soap',
    label: 'Pepper on water runs away from soap',
    picture: pictures.pepperSoap,
    focus: FOCUS.close,
    scene: scene(8,
      swirl(0.3, pour('water'), 256, 192, 22, 3),
      swirl(3.6, sift('pepper'), 256, 192, 10, 0.5),
      put(4.8, squeeze('dish-soap'), 256, 192),
    ),
  },
  {
    id: 'hammer-ice',
    label: 'The hammer cracks ice',
    picture: pictures.hammerIce,
    focus: FOCUS.middle,
    scene: scene(8,
      swirl(0.3, pour('water'), 256, 192, 16, 2),
      { at: 2.6, do: 'freezer' },
      tap(5.8, 'hammer', 256, 192),
    ),
  },
  {
    id: 'ball-pop',
    label: 'A toothpick pops the beach ball',
    picture: pictures.ballPop,
    focus: FOCUS.close,
    scene: scene(4,
      put(0.3, 'beach-ball', 256, 196),
      put(1.8, 'toothpick', 260, 196),
    ),
  },
  {
    id: 'dog-pepper',
    label: 'Pepper makes the puppy sneeze',
    picture: pictures.dogPepper,
    focus: FOCUS.wide,
    scene: scene(7,
      swirl(0.3, sift('pepper'), 290, 192, 30, 1.2),
      drag(2, 'dog', 0.4, [210, 192]),
    ),
  },
];
