import { SUBSTANCES } from '@splodge/plugin-bodies';
import { curveThrough, tablet } from '../outline';
import type { LumpSort } from '../sort';

// biome-ignore format: a table
export const pen: LumpSort = {
  id: 'pen', mass: 0.02, radius: 3.8, halfLength: 32, bounce: 0.5, grip: 0.3,
  firmness: 0.9, voice: 'pen', designs: 5, madeOf: SUBSTANCES.resin,
  inks: ['#3583d8', '#e8433f', '#55b257', '#8d5cc4', '#f58a2e'],
  reliefs: [{ height: 5, outline: curveThrough([[-34.6, 0], [-33.8, -2.7], [-31, -3.7], [-24, -3.7], [-8, -3.7], [8, -3.7], [19, -3.7], [23, -3.6], [27, -2.7], [31, -1.8], [36, -0.7], [36, 0.7], [31, 1.8], [27, 2.7], [23, 3.6], [19, 3.7], [8, 3.7], [-8, 3.7], [-24, 3.7], [-31, 3.7], [-33.8, 2.7]]) }],
};

// biome-ignore format: a table
export const pebble: LumpSort = {
  id: 'pebble', mass: 0.05, radius: 7.2, halfLength: 3, bounce: 0.35, grip: 0.5,
  firmness: 1, voice: 'pebble', designs: 3, madeOf: SUBSTANCES.stone,
  reliefs: [{ height: 6, outline: curveThrough([[10.4, 1.4], [7.4, 6], [0, 7.2], [-7.2, 5.8], [-10.3, 0.6], [-7.6, -5], [-1, -7.6], [6.4, -5.2]]) }],
};

// Its grip is tuned so that the same flick sends it about three times as far as an apple.
// biome-ignore format: a table
export const card: LumpSort = {
  id: 'card', mass: 0.002, radius: 15.5, halfLength: 5, bounce: 0.1, grip: 0.2,
  firmness: 0.5, voice: 'card', designs: 6, madeOf: SUBSTANCES.cardboard,
  reliefs: [{ height: 0.8, isFlat: true, outline: tablet(19, 15, 3.5) }],
};
