import { MINDS } from '@splodge/plugin-creatures';
import { PAW_PRINT } from '@splodge/plugin-paws';
import { type Breed, FUSSY } from '../breed';
import { CAT_FIGURE } from '../figures';

/** Tuned by eye, but for its weight, its size, and what its paws press and spend. */
export const CAT: Breed = {
  numbers: {
    id: 'cat',
    countsAs: ['pet'],
    radius: 17,
    halfLength: 22,
    height: 30,
    mass: 4,
    size: 35,
    // Jumpy at noise and at a trotting dog. A walking one, or a slap's jolt, is too little.
    senses: { noise: 1, vibration: 0.5, motion: 0.7, threshold: 0.5, adaptSeconds: 1.5 },
    minds: MINDS.firmPress,
    escape: { least: 140, most: 280 },
    tool: { most: 1 },
  },
  // biome-ignore format: one row
  build: { rump: -39, hip: -31, shoulder: 5, head: 27, nose: 12, track: 16, curled: 15, seat: 7 },
  // biome-ignore format: two rows
  girths: {
    body: 11.5, shoulder: 6.5, haunch: 9, tail: 5, tailLength: 42,
    head: 15, cheeks: 20, chin: 15.5, muzzle: [6, 10], ear: [5.6, 0, -1, 1, -8.5],
  },
  earAt({ tip, ears, flop }, side) {
    const flat = Math.max(0, -ears);
    return {
      x: side * (10.2 + 2.5 * flat),
      y: -6.4 - 2.6 * tip + 2 * flat,
      angle: side * (0.5 - 0.18 * ears + 0.65 * flat) + 0.25 * flop,
    };
  },
  figure: CAT_FIGURE,
  feet: {
    feet: 4,
    shape: PAW_PRINT,
    radius: 5,
    pressure: 0.5,
    mass: 1,
    spends: 0.22,
    plough: 0.3,
    coat: 1600,
  },
  nose: { likes: { foul: 0.6, sharp: -0.7, sour: -0.4 }, floor: 0.01 },
  // A cat has no taste for sugar. This leaves cheese, butter, cream, egg and milk.
  diet: { ...FUSSY, eats: { soft: 0.8, crumbs: 0.8, drink: 0 }, sweetest: 0.5 },
  walk: 38,
  trot: 105,
  run: 230,
  stride: 24,
  grip: 1,
  digsIn: true,
  patience: 140,
  tooMessy: 400,
  isFastidious: true,
  tail: { wag: 0.45, wagRate: 0.35, tailCurve: 1.3 },
  voices: {
    hello: 'cat-meow',
    pleased: 'cat-purr',
    startled: 'cat-chirp',
    asleep: 'cat-purr',
    wistful: 'cat-meow',
  },
};
