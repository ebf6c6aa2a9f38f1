import { figureView, type View } from '@splodge/view';
import { hammer } from '../hammer';
import { drawHammer } from './hammer';
import { hammerIcon } from './hammer-art';
import { drawIron, ironIcon } from './iron';

export const pressesView: View = {
  id: 'presses',
  shelf: [
    {
      id: 'hammer',
      label: 'Hammer',
      shelf: 'workshop',
      order: 10,
      icon: () => hammerIcon,
      tool: 'hammer',
      sized: true,
    },
    {
      id: 'iron',
      label: 'Iron',
      shelf: 'workshop',
      order: 34,
      icon: () => ironIcon,
      tool: 'iron',
      sized: true,
    },
  ],
  figures: [figureView(hammer.figure, drawHammer)],
  tools: {
    iron: drawIron,
    // Under a finger it is a figure, since a swing outlives its finger.
    hammer(painter, { x, y, size, down }) {
      if (!down) drawHammer(painter, { x, y, size, lift: 1, impact: 0, alpha: 1 });
    },
  },
  voices: {
    iron: [{ wave: 'noise', from: 4600, to: 3000, seconds: 0.5, attack: 0.08, gain: 0.45, q: 0.9 }],
    [hammer.voice]: [
      { wave: 'sine', from: 190, to: 65, seconds: 0.24, gain: 0.75 },
      { wave: 'triangle', from: 520, to: 330, seconds: 0.11, gain: 0.45 },
      { wave: 'noise', from: 1300, to: 500, seconds: 0.07, gain: 0.45, lowpass: 3500 },
      { wave: 'sine', from: 1870, seconds: 0.16, gain: 0.06 },
    ],
  },
};
