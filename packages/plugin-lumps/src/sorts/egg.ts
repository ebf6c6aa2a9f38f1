import { curveThrough } from '../outline';
import type { LumpSort } from '../sort';

// Its shell bears a paw, and not a slap.
// biome-ignore format: a table
export const egg: LumpSort = {
  id: 'egg', mass: 0.06, radius: 12, halfLength: 0, bounce: 0.15, grip: 0.5, rollsFrom: 0.15,
  strength: 0.7, firmness: 0.8, voice: 'firm-fruit', burstVoice: 'crack', countsAs: ['egg'], keeps: true,
  reliefs: [{ height: 9, outline: curveThrough([[0, -14], [4.8, -12.2], [8.8, -6.2], [10.6, 1.6], [9, 8.6], [5, 12.2], [0, 13.2], [-5, 12.2], [-9, 8.6], [-10.6, 1.6], [-8.8, -6.2], [-4.8, -12.2]]) }],
  flesh: [
    { material: 'whole-yolk', falls: 'dome' },
    { material: 'egg-white', share: 0.6, falls: 'skirt' },
    { material: 'eggshell', share: 0.2, falls: 'shards', pieces: 2 },
  ],
};
