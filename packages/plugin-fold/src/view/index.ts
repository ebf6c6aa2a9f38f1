import { figureView, type View } from '@splodge/view';
import { FLAP } from '../figures';
import { FOLD_ICON } from './art';
import { drawFlap } from './flap';

export const foldView: View = {
  id: 'fold',
  translations: (language) => import(`./translations/${language}.json`),
  buttons: [
    {
      id: 'fold',
      label: 'Fold the paper',
      shelf: 'crafts',
      order: 70,
      command: { do: 'fold' },
      icon: () => FOLD_ICON,
    },
  ],
  figures: [figureView(FLAP, drawFlap)],
  voices: {
    'fold-turn': [
      { wave: 'noise', from: 900, to: 2600, seconds: 0.45, gain: 0.5, q: 0.8 },
      { wave: 'noise', from: 3800, seconds: 0.05, delay: 0.08, gain: 0.25, q: 2 },
      { wave: 'noise', from: 3000, seconds: 0.06, delay: 0.3, gain: 0.2, q: 2 },
    ],
    'fold-rub': [
      { wave: 'sine', from: 150, to: 80, seconds: 0.1, gain: 0.6 },
      { wave: 'noise', from: 700, to: 1400, seconds: 0.16, delay: 0.08, gain: 0.45, q: 1.5 },
      { wave: 'noise', from: 1400, to: 700, seconds: 0.16, delay: 0.25, gain: 0.45, q: 1.5 },
    ],
  },
};
