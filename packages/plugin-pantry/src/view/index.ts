import type { View } from '@splodge/view';
import { SLICE } from './foods';
import { SHELF } from './shelf';

export const pantryView: View = {
  id: 'pantry',
  translations: (language) => import(`./translations/${language}.json`),
  shelf: SHELF,
  tools: {
    // It is held beside the finger, clear of the slice that it has laid.
    slice(painter, { x, y, down, colour }, item) {
      const picture = item?.vessel ?? item?.icon(colour || '#ffffff') ?? SLICE;
      const placement = { x: x + 26, y: y - 26, angle: 0.2, scaleX: 0.6, scaleY: 0.6 };
      painter.shadow(picture, placement, down ? 8 : 18);
      painter.sprite(picture, { ...placement, band: 'tools' });
    },
  },
  voices: {
    slice: [
      { wave: 'noise', from: 1100, to: 400, seconds: 0.07, gain: 0.6, attack: 0.004 },
      { wave: 'sine', from: 210, to: 130, seconds: 0.08, gain: 0.6 },
    ],
  },
};
