import { figureView, uprightView, type View } from '@splodge/view';
import { hammer, hammerRadius } from '../hammer';
import { PIN_REACH, slammedPin } from '../pin';
import { PIN } from '../rolling-pin';
import { OUT_OF_SIGHT } from '../striker';
import { drawHammer } from './hammer';
import { hammerIcon } from './hammer-art';
import { drawIron, ironIcon } from './iron';
import { drawPin, drawSlammedPin } from './pin';
import { barrel, pinIcon } from './pin-art';
import { words } from './words';

/** Cells that an animal's picture reaches past the middles of its parts, and a hammer's length in radii of its face. */
const ANIMAL_MARGIN = 25;
const HAMMER_LENGTH = 11;

/** A hovering tool shows only its shadow when it could reach over an animal. */
function hoverLift(reach: number, toAnimal = Number.POSITIVE_INFINITY): number {
  return toAnimal < reach + ANIMAL_MARGIN ? OUT_OF_SIGHT : 1;
}

export const pressesView: View = {
  id: 'presses',
  translations: (language) => import(`./translations/${language}.json`),
  words,
  shelf: [
    {
      id: 'rolling-pin',
      label: 'Rolling pin',
      shelf: 'workshop',
      order: 12,
      icon: () => pinIcon,
      tool: 'rolling-pin',
    },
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
  figures: [
    uprightView(hammer.figure, drawHammer),
    figureView(PIN, drawPin),
    figureView(slammedPin.figure, drawSlammedPin),
  ],
  tools: {
    iron: drawIron,
    'rolling-pin'(painter, { x, y, down, toAnimal }) {
      const lift = hoverLift(PIN_REACH, toAnimal);
      if (!down) drawSlammedPin(painter, { x, y, lift, impact: 0, alpha: 1 });
    },
    // Under a finger it is a figure, since a swing outlives its finger.
    hammer(painter, { x, y, size, down, toAnimal }) {
      const lift = hoverLift(HAMMER_LENGTH * hammerRadius(size), toAnimal);
      if (!down) drawHammer(painter, { x, y, size, lift, impact: 0, alpha: 1, side: 1 });
    },
  },
  shaders: [barrel],
  voices: {
    'pin-roll': [
      { wave: 'noise', from: 260, to: 200, seconds: 0.22, attack: 0.04, gain: 0.7, q: 1.5 },
      { wave: 'triangle', from: 150, to: 125, seconds: 0.14, attack: 0.02, gain: 0.35 },
    ],
    [slammedPin.voice]: [
      { wave: 'sine', from: 150, to: 60, seconds: 0.22, gain: 0.8 },
      { wave: 'triangle', from: 390, to: 300, seconds: 0.08, gain: 0.45 },
      { wave: 'noise', from: 800, to: 350, seconds: 0.06, gain: 0.4, lowpass: 2200 },
    ],
    iron: [{ wave: 'noise', from: 4600, to: 3000, seconds: 0.5, attack: 0.08, gain: 0.45, q: 0.9 }],
    [hammer.voice]: [
      { wave: 'sine', from: 190, to: 65, seconds: 0.24, gain: 0.75 },
      { wave: 'triangle', from: 520, to: 330, seconds: 0.11, gain: 0.45 },
      { wave: 'noise', from: 1300, to: 500, seconds: 0.07, gain: 0.45, lowpass: 3500 },
      { wave: 'sine', from: 1870, seconds: 0.16, gain: 0.06 },
    ],
  },
};
