import type { Note, View } from '@splodge/view';
import { words } from './words';

/** One tick of a hard foot on the table. */
function tick(delay: number, pitch: number, gain: number): Note[] {
  return [
    { wave: 'triangle', from: pitch, to: 0.85 * pitch, seconds: 0.045, gain, delay },
    { wave: 'noise', from: 2.2 * pitch, seconds: 0.02, gain: 0.4 * gain, delay, q: 3 },
  ];
}

/** Each kind that stands draws itself, so all that is here is heard. */
export const tippingView: View = {
  id: 'tipping',
  translations: (language) => import(`./translations/${language}.json`),
  words,
  voices: {
    rock: tick(0, 620, 0.8),
    rattle: [0, 0.07, 0.125, 0.168, 0.2].flatMap((delay, at) =>
      tick(delay, 900 + 50 * at, 0.7 - 0.12 * at),
    ),
    topple: [
      { wave: 'sine', from: 190, to: 90, seconds: 0.16, gain: 0.9 },
      ...tick(0, 740, 0.6),
      ...tick(0.11, 800, 0.35),
      ...tick(0.18, 850, 0.18),
    ],
  },
};
