import { PIECE_SHADER } from '@splodge/plugin-cut-outs/view';
import { uprightView, type View } from '@splodge/view';
import { DOODLE, FACE, NEW_EYES } from '../figures';
import { EYES, MONSTER } from './art';
import { drawDoodle } from './draw';
import { VOICES } from './voices';
import { words } from './words';

const AT_FINGER = { scaleX: 0.7, scaleY: 0.7, band: 'tools' } as const;

export const doodlesView: View = {
  id: 'doodles',
  translations: (language) => import(`./translations/${language}.json`),
  words,
  // biome-ignore format: a row for each item
  shelf: [
    { id: 'googly-eyes', label: 'Googly eyes', shelf: 'crafts', order: 10, icon: () => EYES, tool: 'googly-eyes' },
    { id: 'doodle', label: 'Call the doodles', shelf: 'animals', order: 50, icon: () => MONSTER, tool: 'doodle' },
  ],
  shaders: [PIECE_SHADER],
  figures: [
    uprightView(DOODLE, drawDoodle),
    uprightView(FACE, (painter, pose, words) => drawDoodle(painter, pose, words, false)),
    uprightView(NEW_EYES, (painter, { x, y }) => painter.sprite(EYES, { x, y, ...AT_FINGER })),
  ],
  tools: {
    'googly-eyes'(painter, { x, y, down }) {
      if (!down) painter.sprite(EYES, { x, y, ...AT_FINGER });
    },
  },
  voices: VOICES,
  cards: async () => (await import('./cards')).cards,
};
