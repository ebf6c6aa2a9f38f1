import { uprightView, type View } from '@splodge/view';
import { CHAMBER, FLAMES } from '../figures';
import { DRYER_ICON, FREEZER_ICON, MATCH_ICON, OVEN_ICON } from './art';
import { drawChamber, FREEZER, OVEN } from './chamber';
import { drawFlames, drawSparks, seenTongues } from './flames';
import { hazeSurface } from './haze';
import { warmthOverlay } from './overlay';
import { AT_FINGER } from './tools';
import { VOICES } from './voices';

export { drawFlames };

const shelf = 'workshop';

export const heatView: View = {
  id: 'heat',
  translations: (language) => import(`./translations/${language}.json`),
  // biome-ignore format: a table
  shelf: [
    { shelf, order: 30, id: 'match', label: 'Match', tool: 'match', fire: true, icon: () => MATCH_ICON },
    { shelf, order: 32, id: 'hair-dryer', label: 'Hair dryer', tool: 'hair-dryer', sets: ['art'], sized: true, icon: () => DRYER_ICON },
  ],
  // biome-ignore format: a table
  buttons: [
    { shelf, order: 70, id: 'oven', label: 'Oven', command: { do: 'oven' }, icon: () => OVEN_ICON },
    { shelf, order: 72, id: 'freezer', label: 'Freezer', command: { do: 'freezer' }, icon: () => FREEZER_ICON },
  ],
  figures: [
    uprightView(FLAMES, (painter, _pose, onPage) => {
      const tongues = seenTongues(painter, onPage);
      drawFlames(painter, tongues);
      drawSparks(painter, tongues);
    }),
    uprightView(CHAMBER, drawChamber),
  ],
  tools: AT_FINGER,
  surfaces: [hazeSurface],
  shaders: [OVEN, FREEZER],
  overlays: [warmthOverlay],
  voices: VOICES,
};
