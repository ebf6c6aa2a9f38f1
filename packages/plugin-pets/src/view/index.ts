import { uprightView, type View } from '@splodge/view';
import { CAT_FIGURE, DOG_FIGURE } from '../figures';
import { CAT_COSTUME } from './cat-art';
import { DOG_COSTUME } from './dog-art';
import { petPainter } from './draw';
import { dotView, drawPointer, laserIcon } from './laser';
import { portrait } from './portrait';
import { reasonView } from './reason';
import { VOICES } from './voices';
import { words } from './words';

const catIcon = portrait(CAT_COSTUME, { ears: 0.5 });
const dogIcon = portrait(DOG_COSTUME, { mouth: 0.7, tongue: 0.85 });

export const petsView: View = {
  id: 'pets',
  translations: (language) => import(`./translations/${language}.json`),
  words,
  shelf: [
    {
      id: 'cat',
      label: 'Cat',
      shelf: 'animals',
      order: 1,
      sets: ['little'],
      icon: () => catIcon,
      tool: 'cat',
      draggable: true,
    },
    {
      id: 'dog',
      label: 'Puppy',
      shelf: 'animals',
      order: 2,
      sets: ['little'],
      icon: () => dogIcon,
      tool: 'dog',
      draggable: true,
    },
    {
      id: 'laser',
      label: 'Laser dot',
      shelf: 'animals',
      order: 3,
      icon: () => laserIcon,
      tool: 'laser',
    },
  ],
  figures: [
    uprightView(CAT_FIGURE, petPainter(CAT_COSTUME)),
    uprightView(DOG_FIGURE, petPainter(DOG_COSTUME)),
    dotView,
    reasonView,
  ],
  tools: { laser: drawPointer },
  voices: VOICES,
};
