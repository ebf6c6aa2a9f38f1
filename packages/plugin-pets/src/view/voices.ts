import type { Note, Voice } from '@splodge/view';

/** A throat: a rich tone that glides, with its edge taken off. */
const cry = (
  delay: number,
  from: number,
  to: number,
  seconds: number,
  gain: number,
  lowpass: number,
): Note => ({
  wave: 'sawtooth',
  from,
  to,
  seconds,
  delay,
  gain,
  lowpass,
  attack: 0.25 * seconds,
  wobble: { rate: 7, depth: 0.012 },
});

const breath = (delay: number, from: number, to: number, seconds: number, gain: number): Note => ({
  wave: 'noise',
  from,
  to,
  seconds,
  delay,
  gain,
  q: 1.6,
  attack: 0.3 * seconds,
});

const times = (count: number, note: (n: number) => Note): Note[] =>
  Array.from({ length: count }, (_, n) => note(n));

export const VOICES: Readonly<Record<string, Voice>> = {
  'cat-meow': [cry(0, 560, 860, 0.24, 0.3, 2600), cry(0.14, 860, 520, 0.5, 0.34, 1700)],
  'cat-chirp': [
    {
      wave: 'triangle',
      from: 520,
      to: 980,
      seconds: 0.2,
      gain: 0.7,
      attack: 0.03,
      wobble: { rate: 30, depth: 0.08 },
    },
  ],
  // A purr is some 25 beats a second. Small speakers play only the beats, so each is a note.
  'cat-purr': times(16, (n) => ({
    wave: 'triangle',
    from: 170,
    to: 110,
    seconds: 0.06,
    delay: 0.042 * n,
    gain: 0.9 * Math.sin((Math.PI * (n + 1)) / 17),
    lowpass: 600,
  })),
  'cat-hiss': [
    {
      wave: 'noise',
      from: 3600,
      to: 4600,
      q: 1.2,
      seconds: 0.7,
      attack: 0.06,
      gain: 0.4,
      lowpass: 6500,
    },
  ],
  'cat-swat': [
    breath(0, 1800, 600, 0.1, 0.5),
    { wave: 'sine', from: 300, to: 160, seconds: 0.09, delay: 0.05, gain: 0.7 },
  ],
  'dog-bark': [
    {
      wave: 'sawtooth',
      from: 330,
      to: 520,
      seconds: 0.07,
      attack: 0.015,
      gain: 0.35,
      lowpass: 1500,
    },
    {
      wave: 'sawtooth',
      from: 500,
      to: 230,
      seconds: 0.17,
      delay: 0.04,
      attack: 0.015,
      gain: 0.45,
      lowpass: 1200,
    },
    breath(0, 900, 500, 0.15, 0.3),
  ],
  'dog-yip': [cry(0, 620, 940, 0.08, 0.4, 2200), cry(0.06, 900, 560, 0.11, 0.4, 1900)],
  'dog-whine': [
    { wave: 'sine', from: 900, to: 1250, seconds: 0.3, attack: 0.1, gain: 0.4 },
    {
      wave: 'sine',
      from: 1250,
      to: 820,
      seconds: 0.55,
      delay: 0.28,
      attack: 0.1,
      gain: 0.4,
      wobble: { rate: 8, depth: 0.02 },
    },
  ],
  'dog-pant': times(5, (n) => breath(0.2 * n, n & 1 ? 1000 : 1400, 900, 0.14, 0.6)),
  'dog-sniff': times(3, (n) => breath(0.11 * n, 2200, 3400, 0.08, 0.7)),
  'dog-lick': [
    breath(0, 900, 2400, 0.11, 0.5),
    { wave: 'sine', from: 380, to: 720, seconds: 0.07, delay: 0.05, gain: 0.4 },
  ],
  'dog-snap': [{ wave: 'sine', from: 420, to: 190, seconds: 0.08, gain: 0.8 }],
  'dog-snore': [
    { wave: 'sawtooth', from: 80, to: 105, seconds: 0.9, attack: 0.45, gain: 0.6, lowpass: 480 },
    breath(1.1, 1300, 700, 0.8, 0.3),
  ],
  'dog-sneeze': [breath(0, 4200, 1200, 0.24, 0.6), cry(0.03, 640, 300, 0.18, 0.25, 1600)],
  'pet-shake': times(8, (n) => breath(0.1 * n, n & 1 ? 700 : 1100, 500, 0.08, 0.7)),
  'pet-lather': times(4, (n) => ({
    wave: 'sine',
    from: 420 + 130 * (n % 3),
    to: 980,
    seconds: 0.06,
    delay: 0.11 * n,
    gain: 0.4,
  })),
  'pet-skid': [
    { wave: 'noise', from: 2600, to: 1500, q: 4, seconds: 0.28, attack: 0.02, gain: 0.7 },
  ],
  'laser-click': [{ wave: 'sine', from: 1500, to: 2300, seconds: 0.06, gain: 0.6 }],
};
