import { assemble, figureView, type View } from '@splodge/view';
import { createMind, SNAIL_FIGURE } from '../mind';
import { drawSnail } from './draw';

const pose = {
  ...createMind(0, 0),
  x: 0,
  y: 0,
  z: 0,
  angle: 0,
  mess: 0,
  messCover: 0,
};
const icon = assemble([-23, -27, 54, 46], (painter) => drawSnail(painter, pose), 'rotate(-32)');

export const snailView = {
  shelf: [
    {
      id: 'snail',
      label: 'Snail',
      shelf: 'animals',
      order: 40,
      icon: () => icon,
      tool: 'snail',
      draggable: true,
    },
  ],
  figures: [figureView(SNAIL_FIGURE, drawSnail)],
  voices: {
    'snail-tuck': [
      { wave: 'sine', from: 760, to: 210, seconds: 0.2, attack: 0.02, gain: 0.45 },
      { wave: 'triangle', from: 900, to: 600, seconds: 0.05, delay: 0.19, gain: 0.3 },
    ],
    'snail-peep': [
      { wave: 'sine', from: 420, to: 880, seconds: 0.12, delay: 0.2, gain: 0.35 },
      { wave: 'sine', from: 520, to: 1100, seconds: 0.12, delay: 0.63, gain: 0.35 },
    ],
    'snail-yuck': [
      { wave: 'triangle', from: 520, to: 500, seconds: 0.14, attack: 0.02, gain: 0.35 },
      {
        wave: 'triangle',
        from: 410,
        to: 360,
        seconds: 0.26,
        delay: 0.17,
        attack: 0.02,
        gain: 0.35,
      },
    ],
  },
} satisfies Omit<View, 'id'>;
