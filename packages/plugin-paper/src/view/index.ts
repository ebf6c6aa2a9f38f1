import type { View } from '@splodge/view';
import { dropView } from './drop';
import { sheetSurface } from './sheet';

export { type Vessel, type VesselLook, vesselArt } from './vessels';

export const paperView: View = {
  id: 'paper',
  surfaces: [sheetSurface],
  figures: [dropView],
  voices: {
    plip: [{ wave: 'sine', from: 700, to: 1500, seconds: 0.07, gain: 0.5 }],
    plop: [{ wave: 'sine', from: 420, to: 170, seconds: 0.09, gain: 0.6 }],
    splat: [
      { wave: 'noise', from: 1700, to: 450, seconds: 0.2, gain: 0.7, q: 1.2 },
      { wave: 'sine', from: 240, to: 90, seconds: 0.12, gain: 0.45 },
    ],
  },
};
