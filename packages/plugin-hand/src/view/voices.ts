import type { Voice } from '@splodge/view';

export const VOICES: Readonly<Record<string, Voice>> = {
  slap: [
    { wave: 'noise', from: 1700, to: 700, seconds: 0.07, gain: 0.8, attack: 0.002, q: 0.7 },
    { wave: 'sine', from: 190, to: 85, seconds: 0.11, gain: 0.8 },
  ],
  'hand-touch': [
    { wave: 'sine', from: 230, to: 150, seconds: 0.06, gain: 0.8 },
    { wave: 'noise', from: 900, seconds: 0.03, gain: 0.3 },
  ],
  'hand-squelch': [
    { wave: 'noise', from: 450, to: 1500, seconds: 0.12, gain: 0.9, attack: 0.015, q: 5 },
    { wave: 'sine', from: 170, to: 330, seconds: 0.09, gain: 0.6 },
  ],
  'hand-rub': [{ wave: 'noise', from: 2200, seconds: 0.17, gain: 0.6, attack: 0.05, q: 0.6 }],
  'hand-smear': [
    { wave: 'noise', from: 520, to: 950, seconds: 0.17, gain: 0.9, attack: 0.05, q: 4 },
  ],
};
