import { figureView, type View } from '@splodge/view';
import { FLY_FIGURE } from '../mind';
import { drawFly } from './draw';

export const flyView = {
  figures: [figureView(FLY_FIGURE, drawFly)],
  voices: {
    'fly-buzz': [
      // biome-ignore format: one note
      { wave: 'sawtooth', from: 190, to: 200, seconds: 0.45, attack: 0.15, gain: 0.22, lowpass: 1100, wobble: { rate: 9, depth: 0.04 } },
    ],
    'fly-zip': [
      {
        wave: 'sawtooth',
        from: 240,
        to: 560,
        seconds: 0.22,
        attack: 0.02,
        gain: 0.3,
        lowpass: 1800,
      },
    ],
    'fly-rub': [0, 0.14, 0.28, 0.42].map((delay) => ({
      wave: 'sine',
      from: 2100,
      to: 2600,
      seconds: 0.06,
      delay,
      gain: 0.16,
    })),
  },
} satisfies Omit<View, 'id'>;
