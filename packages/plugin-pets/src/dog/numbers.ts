import { MINDS } from '@splodge/plugin-creatures';
import { PAW_PRINT } from '@splodge/plugin-paws';
import type { Breed } from '../breed';
import { DOG_FIGURE } from '../figures';

/** Tuned by eye, but for its weight, its size, and what its paws press and spend. */
export const DOG: Breed = {
  numbers: {
    id: 'dog',
    countsAs: ['pet'],
    radius: 23,
    halfLength: 31,
    height: 40,
    mass: 20,
    size: 45,
    // A hammer's bang moves it, and neither its jolt nor a bumped table does.
    senses: { noise: 0.7, vibration: 0.15, motion: 0.6, threshold: 0.5, adaptSeconds: 1.5 },
    minds: MINDS.firmPress,
    escape: { least: 130, most: 260 },
    holdsBlows: true,
    tool: { most: 1 },
  },
  build: { rump: -52, hip: -35, shoulder: 9, head: 30, nose: 25, track: 19, curled: 21 },
  // biome-ignore format: one row
  girths: { body: 22, haunch: 6, head: 23, muzzle: 14, ear: [10, -11, 19, 7, 25], flings: 0.45, tail: 7, tailLength: 34 },
  figure: DOG_FIGURE,
  feet: {
    feet: 4,
    shape: PAW_PRINT,
    radius: 6.8,
    pressure: 0.6,
    mass: 5,
    spends: 0.22,
    plough: 0.4,
    coat: 2800,
  },
  nose: { likes: { sweet: 1, foul: 0.6, sharp: -0.8, sour: -0.3 }, floor: 0.0001 },
  taste: { leastFood: 0.45, sweetest: 1 },
  // Its walk moves the air too little to blow out a candle.
  walk: 36,
  trot: 125,
  run: 190,
  stride: 32,
  grip: 0.45,
  digsIn: false,
  patience: 90,
  tooMessy: 30,
  tail: { wag: 0.4, wagRate: 1.6, tailCurve: 0.5 },
  voices: { hello: 'dog-yip', pleased: 'dog-pant', startled: 'dog-yip', asleep: 'dog-snore' },
};
