import { curveThrough, oval } from '../outline';
import type { LumpSort } from '../sort';

// Grips are tuned so that a flicked fruit stops on the page, `rollsFrom` by how round it is, and shares by eye against the real thing.

// biome-ignore format: a table
export const eggYolk: LumpSort = {
  id: 'egg-yolk', mass: 0.03, radius: 13, halfLength: 0, bounce: 0.05, grip: 0.7,
  strength: 0.3, firmness: 0, voice: 'soft-fruit', countsAs: ['egg'],
  reliefs: [
    { height: 1.8, isFlat: true, outline: curveThrough([[14.5, 0], [12, 7.5], [5.5, 10.5], [-1, 14], [-9, 11.5], [-12, 5], [-14.5, -2], [-11, -9.5], [-3.5, -11.5], [4, -14], [11.5, -9]]) },
    { height: 6.5, outline: oval(0, 0, 7.6) },
  ],
  flesh: [
    { material: 'yolk', falls: 'heap' },
    { material: 'egg-white', share: 0.54, falls: 'skirt' },
  ],
};

// biome-ignore format: a table
export const strawberry: LumpSort = {
  id: 'strawberry', mass: 0.02, radius: 9.5, halfLength: 0, bounce: 0.2, grip: 0.55, rollsFrom: 0.22,
  strength: 0.8, firmness: 0.2, voice: 'soft-fruit',
  reliefs: [{ height: 7, outline: curveThrough([[0, -8.2], [5.5, -8.6], [9.2, -4.6], [8.6, 1.5], [5.2, 7.8], [1.8, 11.4], [-1.8, 11.4], [-5.2, 7.8], [-8.6, 1.5], [-9.2, -4.6], [-5.5, -8.6]]) }],
  flesh: [
    { material: 'strawberry-pulp', falls: 'heap' },
    { material: 'fruit-juice', colour: '#f0486c', share: 0.22, falls: 'puddle' },
    { material: 'peel', colour: '#3f9c3c', share: 0.11, falls: 'strips', pieces: 3 },
    { material: 'pale-seeds', share: 0.035, falls: 'pips' },
  ],
};

// biome-ignore format: a table
export const tomato: LumpSort = {
  id: 'tomato', mass: 0.12, radius: 13.5, halfLength: 0, bounce: 0.2, grip: 0.55, rollsFrom: 0.13,
  strength: 1.5, firmness: 0.25, voice: 'soft-fruit',
  reliefs: [{ height: 8, outline: curveThrough([[0, -11.4], [5.5, -11.8], [11.6, -8], [14.4, -0.5], [11.8, 7.6], [6, 11.4], [0, 12.3], [-6, 11.4], [-11.8, 7.6], [-14.4, -0.5], [-11.6, -8], [-5.5, -11.8]]) }],
  flesh: [
    { material: 'tomato-pulp', falls: 'heap' },
    { material: 'fruit-juice', colour: '#f4582a', share: 0.24, falls: 'puddle' },
    { material: 'peel', colour: '#c8140f', share: 0.13, falls: 'flakes', pieces: 4 },
    { material: 'peel', colour: '#3f9c3c', share: 0.04, falls: 'strips', pieces: 3 },
    { material: 'pale-seeds', share: 0.03, falls: 'pips' },
  ],
};

// biome-ignore format: a table
export const banana: LumpSort = {
  id: 'banana', mass: 0.12, radius: 9, halfLength: 21, bounce: 0.15, grip: 0.55,
  strength: 2, firmness: 0.25, voice: 'soft-fruit',
  reliefs: [{ height: 7, outline: curveThrough([[-30.5, -7.5], [-28.5, -9], [-22, -5.6], [-12, -2.2], [0, -1.4], [11, -3], [20, -7.4], [25, -11.6], [27.4, -11.4], [28.6, -8.6], [26.4, -1], [19, 6.6], [9, 11], [-3, 12], [-15, 9.6], [-24.5, 3.4], [-29.5, -3.4]]) }],
  flesh: [
    { material: 'banana-pulp', falls: 'heap' },
    { material: 'fruit-juice', colour: '#f3dc8c', share: 0.05, falls: 'puddle' },
    { material: 'peel', colour: '#f8c914', share: 0.42, falls: 'strips', pieces: 4 },
  ],
};

// biome-ignore format: a table
export const passionFruit: LumpSort = {
  id: 'passion-fruit', mass: 0.04, radius: 11.5, halfLength: 0, bounce: 0.3, grip: 0.5, rollsFrom: 0.1,
  strength: 3, firmness: 0.5, voice: 'firm-fruit',
  reliefs: [{ height: 7, outline: oval(0, 0, 12, 11.2) }],
  flesh: [
    { material: 'passion-fruit-pulp', falls: 'heap' },
    { material: 'fruit-juice', colour: '#ffb81c', share: 0.2, falls: 'puddle' },
    { material: 'peel', colour: '#6f2560', share: 0.28, falls: 'flakes', pieces: 4 },
    { material: 'dark-seeds', share: 0.06, falls: 'pips' },
  ],
};

// biome-ignore format: a table
export const orange: LumpSort = {
  id: 'orange', mass: 0.16, radius: 14.5, halfLength: 0, bounce: 0.3, grip: 0.5, rollsFrom: 0.08,
  strength: 4, firmness: 0.4, voice: 'firm-fruit',
  reliefs: [{ height: 9, outline: oval(0, 0, 14.7, 14.3) }],
  flesh: [
    { material: 'orange-pulp', falls: 'heap' },
    { material: 'fruit-juice', colour: '#ffa51e', share: 0.3, falls: 'puddle' },
    { material: 'peel', colour: '#f3700e', share: 0.24, falls: 'flakes', pieces: 5 },
    { material: 'pale-seeds', share: 0.006, falls: 'pips' },
  ],
};

// biome-ignore format: a table
export const apple: LumpSort = {
  id: 'apple', mass: 0.18, radius: 14.5, halfLength: 0, bounce: 0.25, grip: 0.7, rollsFrom: 0.15,
  strength: 6, firmness: 0.7, voice: 'firm-fruit',
  reliefs: [{ height: 9, outline: curveThrough([[0, -10.6], [2.4, -11.9], [7.4, -13.2], [13, -9.4], [15, -2], [13.2, 6.4], [8.6, 12.9], [4, 14.3], [0, 13.2], [-4, 14.3], [-8.6, 12.9], [-13.2, 6.4], [-15, -2], [-13, -9.4], [-7.4, -13.2], [-2.4, -11.9]]) }],
  flesh: [
    { material: 'apple-pulp', falls: 'heap' },
    { material: 'fruit-juice', colour: '#ecd060', share: 0.14, falls: 'puddle' },
    { material: 'peel', colour: '#6cb82e', share: 0.24, falls: 'flakes', pieces: 5 },
    { material: 'dark-seeds', share: 0.004, falls: 'pips' },
  ],
};
