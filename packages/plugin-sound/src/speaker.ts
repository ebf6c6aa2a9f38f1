import { RAN_OUT, type Sound } from '@splodge/kernel';
import type { Note, View } from '@splodge/view';
import { Mixer } from './mixer';

export interface Speaker {
  /** Plays one frame's sounds now. While the device is locked they are dropped, never saved up. */
  play(sounds: readonly Sound[]): void;
  /** Call it at every `pointerup`: browsers start sound, or start it again, only in answer to one. */
  unlock(): void;
  muted: boolean;
  /** From 0 to 1. */
  volume: number;
}

export interface SpeakerOptions {
  /** Renders into this instead of playing aloud. It needs no `unlock`. */
  readonly context?: OfflineAudioContext;
}

const DEFAULT_VOLUME = 0.8;
/** Milliseconds for which the clock is watched after a tap. The tap must still count as permission. */
const WATCH_TIME = 500;
/** Milliseconds that a new context's clock may take to start, as it can on a wireless speaker. */
const START_TIME = 2000;

/** A soft, falling "uh-uh", for any plugin's cap. */
const NO_MORE: readonly Note[] = [
  { wave: 'triangle', from: 330, to: 300, seconds: 0.12, gain: 0.6 },
  { wave: 'triangle', from: 250, to: 210, seconds: 0.2, gain: 0.6, delay: 0.15 },
];

function isPlayable({ x, loudness, pitch }: Sound): boolean {
  return loudness > 0 && pitch > 0 && Number.isFinite(x + loudness + pitch);
}

/** Where the browser has no Web Audio, the speaker is silent. */
export function createSpeaker(views: readonly View[], options: SpeakerOptions = {}): Speaker {
  const voices = new Map([
    [RAN_OUT, NO_MORE],
    ...views.flatMap((view) => Object.entries(view.voices ?? {})),
  ]);
  let muted = false;
  let volume = DEFAULT_VOLUME;
  let live: AudioContext | undefined;
  let mixer = options.context && new Mixer(options.context, volume);
  const gain = (): number => (muted ? 0 : volume);
  let openedAt = 0;

  function start(): AudioContext {
    if (!live || live.state === 'closed') {
      live = new AudioContext({ latencyHint: 'interactive' });
      mixer = new Mixer(live, gain());
      openedAt = performance.now();
    }
    // A refusal, as during a phone call, needs no answer: the next tap asks again.
    if (live.state !== 'running') live.resume().catch(() => undefined);
    return live;
  }

  /** After a return to the app, iOS can stay interrupted, or say `running` with its clock stopped. */
  function replaceIfStuck(context: AudioContext): void {
    const before = context.currentTime;
    setTimeout(() => {
      const isStarting = before === 0 && performance.now() - openedAt < START_TIME;
      const isWaiting = context.state === 'suspended' || context.state === 'closed';
      if (context !== live || context.currentTime > before || isStarting || isWaiting) return;
      context.close().catch(() => undefined);
      live = undefined;
      start();
    }, WATCH_TIME);
  }

  return {
    play(sounds) {
      if (!mixer || muted || (live && live.state !== 'running')) return;
      // The loudest go first, so it is the faint ones that miss out in a crowd.
      for (const sound of sounds.filter(isPlayable).sort((a, b) => b.loudness - a.loudness)) {
        const voice = voices.get(sound.voice);
        if (voice) mixer.play(voice, sound);
      }
    },
    unlock() {
      if (options.context || typeof AudioContext === 'undefined') return;
      replaceIfStuck(start());
    },
    get muted() {
      return muted;
    },
    set muted(value) {
      muted = value;
      mixer?.setVolume(gain());
    },
    get volume() {
      return volume;
    },
    set volume(value) {
      if (!Number.isNaN(value)) volume = Math.max(0, Math.min(1, value));
      mixer?.setVolume(gain());
    },
  };
}
