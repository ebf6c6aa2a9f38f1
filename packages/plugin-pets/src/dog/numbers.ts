import { MINDS } from '@splodge/plugin-creatures';
import { PAW_PRINT } from '@splodge/plugin-paws';
import { type Breed, FUSSY } from '../breed';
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
    tool: { most: 1 },
  },
  // biome-ignore format: one row
  build: { rump: -52, hip: -41, shoulder: 4, head: 33, nose: 22, track: 21, curled: 21, seat: 10 },
  // biome-ignore format: two rows
  girths: {
    body: 16, shoulder: 8.5, haunch: 11.5, tail: 5.5, tailLength: 31,
    head: 19.5, cheeks: 21, chin: 21, muzzle: [12, 15], ear: [8, 2.5, 4, 4, 20],
  },
  earAt({ tip, ears, surprise, shiver, flop, stretch }, side) {
    const pricked = ears * (ears > 0 ? 0.3 : 0.15);
    const flung = 0.6 * surprise + 0.9 * shiver + 3 * Math.abs(stretch);
    return { x: side * 15.4, y: -11 - 2 * tip, angle: flop - side * (0.12 + pricked + flung) };
  },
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
  nose: { likes: { sweet: 1, foul: 0.6, sharp: -0.8, sour: -0.3 }, floor: 0.00002 },
  diet: { ...FUSSY, eats: { soft: 0.45, crumbs: 0.45, drink: 0 } },
  // Its walk moves the air too little to blow out a candle.
  walk: 36,
  trot: 125,
  run: 190,
  stride: 32,
  grip: 0.45,
  digsIn: false,
  patience: 90,
  tooMessy: 30,
  isFastidious: false,
  tail: { wag: 0.4, wagRate: 1.6, tailCurve: 0.5 },
  voices: {
    hello: 'dog-yip',
    pleased: 'dog-pant',
    startled: 'dog-yip',
    asleep: 'dog-snore',
    wistful: 'dog-whine',
  },
};
