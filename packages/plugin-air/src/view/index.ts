import type { View } from '@splodge/view';
import { FAN_ICON } from './art';
import { drawFan } from './at-finger';
import { windOverlay } from './overlay';

export const airView: View = {
  id: 'air',
  translations: (language) => import(`./translations/${language}.json`),
  shelf: [
    {
      id: 'fan',
      label: 'Fan',
      shelf: 'workshop',
      order: 20,
      tool: 'fan',
      sized: true,
      icon: () => FAN_ICON,
    },
  ],
  overlays: [windOverlay],
  tools: { fan: drawFan },
  voices: {
    // It repeats many times a second, so each swells and fades into the next.
    fan: [
      { wave: 'noise', from: 620, seconds: 0.3, attack: 0.08, gain: 0.2, q: 0.7, lowpass: 2200 },
      { wave: 'triangle', from: 120, seconds: 0.24, attack: 0.06, gain: 0.08, lowpass: 500 },
    ],
  },
};
