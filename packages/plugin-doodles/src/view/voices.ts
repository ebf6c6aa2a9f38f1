import type { Voice } from '@splodge/view';

const wobble = { rate: 14, depth: 0.05 };

/** A doodle's size sets the pitch of all but the first two. */
// biome-ignore format: a row for each voice
export const VOICES: Readonly<Record<string, Voice>> = {
  'googly-pop': [0, 0.07].map((delay) => ({ wave: 'sine', from: 500 + 3000 * delay, to: 1300, seconds: 0.06, gain: 0.5, delay })),
  'doodle-whistle': [{ wave: 'sine', from: 1100, to: 1800, seconds: 0.16, gain: 0.4 }, { wave: 'sine', from: 1700, to: 1200, seconds: 0.2, gain: 0.4, delay: 0.17 }],
  'doodle-hello': [{ wave: 'triangle', from: 380, to: 520, seconds: 0.12, gain: 0.5 }, { wave: 'triangle', from: 520, to: 820, seconds: 0.26, gain: 0.5, delay: 0.13, wobble }],
  'doodle-eek': [{ wave: 'triangle', from: 600, to: 1400, seconds: 0.2, gain: 0.5, wobble }],
  'doodle-giggle': [0, 1, 2, 3].map((n) => ({ wave: 'triangle', from: 860 - 60 * n, to: 620 - 40 * n, seconds: 0.08, gain: 0.45, delay: 0.11 * n })),
  'doodle-boing': [{ wave: 'sine', from: 170, to: 430, seconds: 0.2, gain: 0.5, wobble: { rate: 26, depth: 0.09 } }],
  'doodle-step': [{ wave: 'sine', from: 330, to: 210, seconds: 0.05, gain: 0.5 }],
  'doodle-munch': [{ wave: 'noise', from: 800, q: 2, seconds: 0.07, gain: 0.5 }, { wave: 'triangle', from: 280, to: 190, seconds: 0.13, gain: 0.5, delay: 0.05 }],
  'doodle-shake': [{ wave: 'sawtooth', from: 230, to: 170, seconds: 0.6, gain: 0.35, lowpass: 900, wobble: { rate: 19, depth: 0.25 } }],
  'doodle-snore': [{ wave: 'sawtooth', from: 85, to: 115, seconds: 0.7, gain: 0.5, attack: 0.3, lowpass: 520 }, { wave: 'sine', from: 900, to: 560, seconds: 0.5, gain: 0.25, attack: 0.1, delay: 1 }],
  'doodle-yawn': [{ wave: 'triangle', from: 560, to: 230, seconds: 0.45, gain: 0.5, attack: 0.06 }],
};
