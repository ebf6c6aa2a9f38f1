import type { Voice } from '@splodge/view';

/** A tool repeats its voice ten times a second, so each swells and fades into the next. */
export const VOICES: Readonly<Record<string, Voice>> = {
  brush: [{ wave: 'noise', from: 2200, to: 1700, seconds: 0.24, attack: 0.06, gain: 0.45, q: 0.8 }],
  crayon: [
    { wave: 'noise', from: 900, to: 1100, seconds: 0.18, attack: 0.03, gain: 0.55, q: 2.5 },
    { wave: 'noise', from: 3800, seconds: 0.12, attack: 0.02, gain: 0.2, q: 1.5 },
  ],
  'felt-pen': [
    { wave: 'noise', from: 2600, to: 3000, seconds: 0.16, attack: 0.04, gain: 0.35, q: 5 },
    { wave: 'sine', from: 1750, to: 1950, seconds: 0.08, attack: 0.03, gain: 0.06 },
  ],
  pencil: [{ wave: 'noise', from: 4200, to: 3600, seconds: 0.14, attack: 0.02, gain: 0.5, q: 2 }],
  chalk: [
    { wave: 'noise', from: 1500, to: 1250, seconds: 0.17, attack: 0.015, gain: 0.5, q: 1.1 },
    { wave: 'noise', from: 5600, seconds: 0.06, attack: 0.005, gain: 0.2, q: 2 },
  ],
  'poster-brush': [
    { wave: 'noise', from: 850, to: 600, seconds: 0.24, attack: 0.07, gain: 0.55, q: 1.6 },
    { wave: 'sine', from: 210, to: 150, seconds: 0.07, attack: 0.02, gain: 0.12 },
  ],
  stamp: [
    { wave: 'sine', from: 190, to: 85, seconds: 0.11, gain: 0.7 },
    {
      wave: 'noise',
      from: 900,
      to: 2000,
      seconds: 0.09,
      delay: 0.1,
      attack: 0.03,
      gain: 0.3,
      q: 3,
    },
  ],
  bucket: [
    { wave: 'noise', from: 500, to: 1400, seconds: 0.7, attack: 0.12, gain: 0.45, q: 1.4 },
    { wave: 'sine', from: 170, to: 330, seconds: 0.13, gain: 0.5 },
    { wave: 'sine', from: 210, to: 420, seconds: 0.12, delay: 0.16, gain: 0.4 },
    { wave: 'sine', from: 260, to: 540, seconds: 0.11, delay: 0.31, gain: 0.3 },
  ],
  spray: [
    { wave: 'noise', from: 5200, seconds: 0.28, attack: 0.05, gain: 0.4, q: 0.7, lowpass: 8000 },
  ],
  squeeze: [
    {
      wave: 'sawtooth',
      from: 105,
      to: 78,
      seconds: 0.16,
      attack: 0.02,
      gain: 0.35,
      lowpass: 620,
      wobble: { rate: 31, depth: 0.22 },
    },
    { wave: 'noise', from: 650, to: 380, seconds: 0.12, attack: 0.02, gain: 0.3, q: 4 },
  ],
  pour: [
    { wave: 'sine', from: 260, to: 520, seconds: 0.11, attack: 0.015, gain: 0.45 },
    { wave: 'noise', from: 1300, seconds: 0.22, attack: 0.05, gain: 0.22, q: 1.5 },
  ],
  sift: [{ wave: 'noise', from: 6000, to: 4200, seconds: 0.08, attack: 0.015, gain: 0.55, q: 1.3 }],
  sponge: [
    { wave: 'noise', from: 520, to: 1050, seconds: 0.2, attack: 0.05, gain: 0.6, q: 3 },
    { wave: 'sine', from: 620, to: 880, seconds: 0.05, delay: 0.05, gain: 0.12 },
  ],
  eraser: [
    { wave: 'noise', from: 620, seconds: 0.15, attack: 0.03, gain: 0.55, q: 1.8 },
    { wave: 'triangle', from: 980, to: 1180, seconds: 0.07, attack: 0.02, gain: 0.08 },
  ],
};
