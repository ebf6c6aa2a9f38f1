import type { Voice } from '@splodge/view';

export const VOICES: Readonly<Record<string, Voice>> = {
  'soft-fruit': [
    { wave: 'sine', from: 240, to: 130, seconds: 0.09, gain: 0.9 },
    { wave: 'noise', from: 600, to: 300, seconds: 0.05, gain: 0.25 },
  ],
  'firm-fruit': [
    { wave: 'sine', from: 330, to: 190, seconds: 0.08, gain: 0.9, attack: 0.002 },
    { wave: 'triangle', from: 720, to: 480, seconds: 0.03, gain: 0.3, attack: 0.001 },
  ],
  pen: [
    { wave: 'triangle', from: 1250, to: 1050, seconds: 0.035, gain: 0.8, attack: 0.001 },
    { wave: 'triangle', from: 1600, seconds: 0.025, gain: 0.4, attack: 0.001, delay: 0.045 },
  ],
  pebble: [
    { wave: 'sine', from: 1500, to: 1250, seconds: 0.04, gain: 0.8, attack: 0.001 },
    { wave: 'noise', from: 2600, seconds: 0.025, gain: 0.5, q: 3, attack: 0.001 },
  ],
  card: [
    { wave: 'noise', from: 2600, to: 1200, seconds: 0.08, gain: 0.9, attack: 0.01 },
    { wave: 'sine', from: 520, to: 380, seconds: 0.03, gain: 0.35 },
  ],
  crack: [
    { wave: 'noise', from: 3400, to: 2200, seconds: 0.03, gain: 1, q: 2, attack: 0.001 },
    { wave: 'noise', from: 2600, seconds: 0.03, gain: 0.7, q: 3, attack: 0.001, delay: 0.045 },
    { wave: 'sine', from: 380, to: 140, seconds: 0.12, gain: 0.6, delay: 0.11 },
  ],
  // The skin pops, the pulp squelches, and two bubbles follow.
  burst: [
    { wave: 'sine', from: 460, to: 110, seconds: 0.11, gain: 0.9, attack: 0.002 },
    { wave: 'noise', from: 1900, to: 350, seconds: 0.26, gain: 0.7, q: 2, attack: 0.012 },
    { wave: 'sine', from: 300, to: 640, seconds: 0.05, gain: 0.3, delay: 0.11 },
    { wave: 'sine', from: 380, to: 860, seconds: 0.045, gain: 0.2, delay: 0.19 },
  ],
};
