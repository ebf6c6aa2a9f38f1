import type { Note, Voice } from '@splodge/view';
import { LOOKS } from './looks';

/** A knock on a hollow thing: its own note, an overtone that is out of tune with it, and a tick. */
function clink({ pitch, seconds }: { pitch: number; seconds: number }): Voice {
  return [
    { wave: 'sine', from: pitch, seconds, gain: 0.6 },
    { wave: 'sine', from: 2.7 * pitch, seconds: seconds / 2, gain: 0.2 },
    { wave: 'noise', from: 1.5 * pitch, seconds: 0.025, gain: 0.3 },
  ];
}

function bloop(from: number, delay: number, gain: number): Note {
  return { wave: 'sine', from, to: 2 * from, seconds: 0.08, gain, delay };
}

export const VOICES: Readonly<Record<string, Voice>> = {
  ...Object.fromEntries(Object.entries(LOOKS).map(([id, { ring }]) => [id, clink(ring)])),
  lid: clink({ pitch: 2300, seconds: 0.04 }),
  'cup-fill': [bloop(330, 0, 0.7), bloop(430, 0.05, 0.35)],
  'cup-plop': [
    { wave: 'sine', from: 190, to: 620, seconds: 0.11, gain: 1 },
    { wave: 'noise', from: 2200, to: 900, seconds: 0.22, gain: 0.4, delay: 0.03 },
    bloop(520, 0.14, 0.3),
  ],
  'cup-glug': [bloop(150, 0, 0.9), bloop(210, 0.09, 0.45)],
  'cup-slosh': [
    { wave: 'noise', from: 1300, to: 450, seconds: 0.4, gain: 0.8, attack: 0.04 },
    bloop(180, 0.05, 0.5),
  ],
  'cup-fizz': [
    { wave: 'noise', from: 5600, to: 6400, seconds: 0.32, gain: 0.5, attack: 0.08, q: 1.5 },
  ],
  'cup-spray': [
    { wave: 'noise', from: 2400, to: 3200, seconds: 0.34, gain: 0.7, attack: 0.07, q: 0.6 },
    { wave: 'noise', from: 500, seconds: 0.3, gain: 0.35, attack: 0.07 },
  ],
  'lid-on': [0, 0.05, 0.1].map((delay, at) => ({
    wave: 'triangle',
    from: 900 + 200 * at,
    seconds: 0.03,
    gain: 0.6,
    delay,
  })),
  'lid-pop': [
    { wave: 'sine', from: 260, to: 820, seconds: 0.07, gain: 1 },
    { wave: 'noise', from: 1800, to: 4200, seconds: 0.25, gain: 0.4, delay: 0.02 },
  ],
};
