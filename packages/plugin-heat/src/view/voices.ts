import type { Voice } from '@splodge/view';

// biome-ignore format: a table
export const VOICES: Readonly<Record<string, Voice>> = {
  match: [
    { wave: 'noise', from: 2400, to: 4800, seconds: 0.11, attack: 0.02, gain: 0.6, q: 2 },
    { wave: 'noise', from: 1300, to: 380, seconds: 0.55, delay: 0.08, attack: 0.05, gain: 0.55, q: 0.8 },
  ],
  crackle: [
    { wave: 'noise', from: 2600, seconds: 0.025, attack: 0.002, gain: 0.7, q: 2.5 },
    { wave: 'noise', from: 1500, seconds: 0.03, delay: 0.05, attack: 0.002, gain: 0.45, q: 3 },
    { wave: 'noise', from: 240, seconds: 0.45, attack: 0.12, gain: 0.35, q: 0.8 },
  ],
  sizzle: [{ wave: 'noise', from: 6200, to: 4200, seconds: 0.45, attack: 0.02, gain: 0.5, q: 1, lowpass: 8000 }],
  snuff: [{ wave: 'noise', from: 800, to: 260, seconds: 0.18, attack: 0.02, gain: 0.7, q: 1 }],
  // It is repeated several times a second, so each swells and fades into the next.
  'hair-dryer': [
    { wave: 'noise', from: 1400, seconds: 0.4, attack: 0.1, gain: 0.35, q: 0.6, lowpass: 4000 },
    { wave: 'sawtooth', from: 225, seconds: 0.4, attack: 0.1, gain: 0.08, lowpass: 900 },
  ],
  'oven-shut': [
    { wave: 'sine', from: 150, to: 70, seconds: 0.2, gain: 0.7 },
    { wave: 'triangle', from: 98, seconds: 2.6, attack: 0.6, gain: 0.35, wobble: { rate: 6, depth: 0.02 } },
    ...[0.4, 0.8, 1.2, 1.6, 2].map((delay, n) => ({ wave: 'triangle' as const, from: n % 2 ? 950 : 1250, seconds: 0.04, delay, gain: 0.25 })),
  ],
  'oven-open': [
    { wave: 'sine', from: 1568, seconds: 1.3, gain: 0.5 },
    { wave: 'sine', from: 4330, seconds: 0.4, gain: 0.1 },
  ],
  'freezer-shut': [
    { wave: 'sine', from: 130, to: 60, seconds: 0.2, gain: 0.7 },
    { wave: 'noise', from: 500, to: 1500, seconds: 2.2, attack: 0.7, gain: 0.45, q: 6 },
    ...[2637, 2349, 1976, 1568, 1319].map((from, n) => ({ wave: 'sine' as const, from, seconds: 0.5, delay: 0.35 + 0.22 * n, gain: 0.16 })),
  ],
  'freezer-open': [
    { wave: 'sine', from: 180, to: 420, seconds: 0.09, gain: 0.55 },
    { wave: 'noise', from: 3000, to: 1200, seconds: 0.6, attack: 0.06, gain: 0.3, q: 0.8 },
  ],
};
