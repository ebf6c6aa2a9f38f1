import { figureView, type Note, type View } from '@splodge/view';
import { PIGEON_FIGURE } from '../mind';
import { drawPigeon } from './draw';
import { pigeonIcon } from './icon';

const coo = (delay: number, from: number, to: number, seconds: number, roll: number): Note => ({
  wave: 'triangle',
  from,
  to,
  seconds,
  delay,
  gain: 0.5,
  attack: 0.3 * seconds,
  lowpass: 900,
  wobble: { rate: 27, depth: roll },
});

const clap = (delay: number, gain: number): Note => ({
  wave: 'noise',
  from: 1500,
  to: 700,
  seconds: 0.08,
  delay,
  gain,
  lowpass: 3200,
});

export const pigeonView = {
  shelf: [
    {
      id: 'pigeon',
      label: 'Pigeon',
      shelf: 'animals',
      order: 10,
      icon: () => pigeonIcon,
      tool: 'pigeon',
      draggable: true,
    },
  ],
  figures: [figureView(PIGEON_FIGURE, drawPigeon)],
  voices: {
    'pigeon-coo': [
      coo(0, 330, 400, 0.22, 0.01),
      coo(0.16, 390, 470, 0.5, 0.06),
      coo(0.58, 410, 310, 0.55, 0.015),
    ],
    'pigeon-peck': [
      { wave: 'sine', from: 1100, to: 650, seconds: 0.04, gain: 0.35 },
      { wave: 'noise', from: 2400, q: 2, seconds: 0.025, gain: 0.25 },
    ],
    'pigeon-flap': [{ wave: 'noise', from: 650, to: 320, seconds: 0.14, attack: 0.03, gain: 0.5 }],
    'pigeon-clap': [
      clap(0, 0.55),
      clap(0.09, 0.45),
      clap(0.18, 0.3),
      { wave: 'sine', from: 520, to: 880, seconds: 0.16, attack: 0.03, gain: 0.2 },
    ],
  },
} satisfies Omit<View, 'id'>;
