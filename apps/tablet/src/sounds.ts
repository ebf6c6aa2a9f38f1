import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { createSpeaker, type Speaker } from '@splodge/plugin-sound';
import type { Note, View, Voice } from '@splodge/view';
import { recall, remember } from './remember';

const VOICES = {
  pick: [
    { wave: 'sine', from: 440, to: 760, seconds: 0.11, gain: 0.5 },
    { wave: 'triangle', from: 1140, seconds: 0.09, gain: 0.12, delay: 0.05 },
  ],
  shelf: [
    { wave: 'triangle', from: 330, to: 260, seconds: 0.09, gain: 0.55 },
    { wave: 'noise', from: 900, q: 3, seconds: 0.04, gain: 0.25 },
  ],
  chime: [
    { wave: 'sine', from: 262, seconds: 0.38, gain: 0.5 },
    { wave: 'sine', from: 1048, seconds: 0.1, gain: 0.1 },
  ],
  rainbow: [523, 587, 659, 784, 880, 1046].map(
    (from, at): Note => ({ wave: 'sine', from, seconds: 0.22, gain: 0.25, delay: 0.04 * at }),
  ),
  squirt: [
    { wave: 'sine', from: 420, to: 170, seconds: 0.11, gain: 0.55 },
    { wave: 'noise', from: 1100, to: 500, q: 2, seconds: 0.09, gain: 0.25 },
  ],
  slide: [{ wave: 'noise', from: 700, to: 1500, q: 1.5, seconds: 0.14, gain: 0.35, attack: 0.04 }],
  tick: [{ wave: 'sine', from: 600, seconds: 0.05, gain: 0.3 }],
  undo: [{ wave: 'sine', from: 820, to: 300, seconds: 0.2, gain: 0.45, attack: 0.03 }],
  redo: [{ wave: 'sine', from: 300, to: 820, seconds: 0.2, gain: 0.45, attack: 0.03 }],
  nothing: [{ wave: 'sine', from: 190, to: 160, seconds: 0.12, gain: 0.4 }],
  page: [
    { wave: 'noise', from: 1200, to: 3600, q: 0.8, seconds: 0.32, gain: 0.4, attack: 0.1 },
    { wave: 'sine', from: 784, seconds: 0.25, gain: 0.2, delay: 0.2 },
    { wave: 'sine', from: 1046, seconds: 0.35, gain: 0.2, delay: 0.29 },
  ],
  // Up a major chord, with a shimmer at the top.
  found: [
    ...[523, 659, 784, 1046].map(
      (from, at): Note => ({ wave: 'triangle', from, seconds: 0.4, gain: 0.3, delay: 0.09 * at }),
    ),
    {
      wave: 'sine',
      from: 2093,
      seconds: 0.7,
      gain: 0.1,
      delay: 0.36,
      wobble: { rate: 9, depth: 0.01 },
    },
  ],
} satisfies Record<string, Voice>;

/** The voices of the app's own controls. */
export const appView: View = {
  id: 'app',
  voices: Object.fromEntries(Object.entries(VOICES).map(([name, notes]) => [`app-${name}`, notes])),
};

export const LOUDNESS = 0.6;

export interface Sounds {
  readonly speaker: Speaker;
  /** The sound of a control. */
  cue(name: keyof typeof VOICES, pitch?: number): void;
  toggleMute(): void;
  /** From 0 to 1. */
  setVolume(volume: number): void;
}

export function createSounds(views: readonly View[]): Sounds {
  const speaker = createSpeaker([...views, appView]);
  speaker.muted = recall('muted') === 'true';
  speaker.volume = Number(recall('volume') ?? speaker.volume);
  // A browser allows sound to start when a finger lifts, not when it lands.
  for (const type of ['pointerup', 'keydown']) {
    window.addEventListener(type, () => speaker.unlock(), { capture: true });
  }
  const middle = { x: PAGE_WIDTH / 2, y: PAGE_HEIGHT / 2, owner: 0, loudness: LOUDNESS };
  return {
    speaker,
    cue: (name, pitch = 1) => speaker.play([{ ...middle, voice: `app-${name}`, pitch }]),
    toggleMute() {
      speaker.muted = !speaker.muted;
      remember('muted', speaker.muted);
    },
    setVolume(volume) {
      speaker.volume = volume;
      remember('volume', volume);
    },
  };
}
