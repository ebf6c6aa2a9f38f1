import type { View } from '@splodge/view';
import { AT_FINGER } from './at-finger';
import { SHELF } from './shelf';
import { SWATCHES } from './swatches';
import { VOICES } from './voices';

export const paintsView: View = {
  id: 'paints',
  translations: (language) => import(`./translations/${language}.json`),
  shelf: SHELF,
  swatches: SWATCHES,
  tools: AT_FINGER,
  voices: VOICES,
};
