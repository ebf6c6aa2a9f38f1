import type { View } from '@splodge/view';
import { beadView } from './bead';
import { dropView } from './drop';
import { mixColours } from './mix-colours';
import { sheetSurface } from './sheet';

export { type Vessel, type VesselLook, vesselArt } from './material-icon';
export { stockStart } from './stock-start';

export const paperView: View = {
  id: 'paper',
  translations: (language) => import(`./translations/${language}.json`),
  mixColours,
  surfaces: [sheetSurface],
  starts: async () => (await import('./papers')).PAPERS,
  figures: [dropView, beadView],
  voices: {
    fizz: [
      { wave: 'noise', from: 5200, to: 6400, seconds: 0.3, gain: 0.55, attack: 0.05, q: 0.9 },
      { wave: 'sine', from: 1900, to: 2900, seconds: 0.025, gain: 0.2, delay: 0.02 },
      { wave: 'sine', from: 2600, to: 3700, seconds: 0.02, gain: 0.15, delay: 0.08 },
    ],
    plip: [{ wave: 'sine', from: 700, to: 1500, seconds: 0.07, gain: 0.5 }],
    plop: [{ wave: 'sine', from: 420, to: 170, seconds: 0.09, gain: 0.6 }],
    shatter: [
      { wave: 'noise', from: 6000, to: 2600, seconds: 0.16, gain: 0.6, q: 2 },
      { wave: 'sine', from: 2900, to: 2500, seconds: 0.2, gain: 0.25 },
    ],
    splat: [
      { wave: 'noise', from: 1700, to: 450, seconds: 0.2, gain: 0.7, q: 1.2 },
      { wave: 'sine', from: 240, to: 90, seconds: 0.12, gain: 0.45 },
    ],
  },
};
