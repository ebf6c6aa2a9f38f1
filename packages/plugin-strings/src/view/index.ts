import type { View } from '@splodge/view';
import { ballAtFinger, iconArt } from './ball';
import { ropeView } from './rope';
import { strandView } from './strand';
import { words } from './words';

export const stringsView: View = {
  id: 'strings',
  translations: (language) => import(`./translations/${language}.json`),
  words,
  shelf: [
    {
      id: 'string',
      label: 'String',
      shelf: 'toys',
      order: 80,
      tool: 'string',
      coloured: true,
      icon: iconArt,
    },
  ],
  figures: [strandView, ropeView],
  tools: { string: ballAtFinger },
  voices: {
    'goop-snap': [
      { wave: 'sine', from: 320, to: 900, seconds: 0.06, gain: 0.6 },
      { wave: 'sine', from: 380, to: 160, seconds: 0.08, gain: 0.4, delay: 0.06 },
    ],
    'string-take': [
      { wave: 'triangle', from: 260, to: 220, seconds: 0.14, gain: 0.6, lowpass: 900 },
    ],
    'string-slide': [
      { wave: 'noise', from: 1500, to: 1900, seconds: 0.2, gain: 0.6, attack: 0.05, q: 0.8 },
    ],
    'string-snip': [
      { wave: 'noise', from: 4200, seconds: 0.04, gain: 0.6, q: 3 },
      { wave: 'noise', from: 2600, seconds: 0.06, gain: 0.7, delay: 0.05, q: 3 },
    ],
  },
};
