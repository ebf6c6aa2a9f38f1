import { figureView, nearness, strengthOf, type View } from '@splodge/view';
import { BUILD, MAGNET, TUFT } from '../magnet';
import { FILINGS_ICON, HORSESHOE, MAGNET_ICON, SHAKER, TUFT_ART } from './art';
import { words } from './words';

const shelf = 'science';

export const magnetsView: View = {
  id: 'magnets',
  translations: (language) => import(`./translations/${language}.json`),
  words,
  // biome-ignore format: a row for each item
  shelf: [
    { id: 'magnet', label: 'Magnet', shelf, order: 88, tool: 'magnet', draggable: true, icon: () => MAGNET_ICON },
    { id: 'iron-filings', label: 'Iron filings', shelf, order: 89, tool: 'sift', with: 'iron-filings', sized: true, icon: () => FILINGS_ICON, vessel: SHAKER },
  ],
  figures: [
    figureView(MAGNET, (painter, { x, y, z, angle }) => {
      painter.shadow(HORSESHOE, { x, y, angle }, z + BUILD.height / 2);
      painter.sprite(HORSESHOE, { x, y, angle, scaleX: nearness(z), scaleY: nearness(z) });
    }),
    figureView(TUFT, (painter, { x, y, angle, volume }) => {
      const scale = 0.35 + 0.95 * strengthOf(volume, 1, 600);
      painter.sprite(TUFT_ART, { x, y, angle, scaleX: scale, scaleY: scale });
    }),
  ],
  voices: {
    'magnet-knock': [{ wave: 'triangle', from: 340, to: 200, seconds: 0.09, gain: 0.7 }],
    'magnet-snap': [
      { wave: 'noise', from: 3200, seconds: 0.025, gain: 0.5, q: 3 },
      { wave: 'sine', from: 1500, to: 1900, seconds: 0.14, gain: 0.35 },
    ],
    filings: [
      { wave: 'noise', from: 3800, to: 6000, seconds: 0.22, attack: 0.04, gain: 0.5, q: 2 },
    ],
  },
};
