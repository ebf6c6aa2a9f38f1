import { PAGE_WIDTH, type Sound } from '@splodge/kernel';
import type { Voice } from '@splodge/view';
import { createLimiter } from './limiter';
import { createNoise, playNote } from './note';

/** Sounds at once: one for each finger, and two to spare. */
const MOST_PLAYING = 12;
/** Seconds between two starts of one voice. Any closer, they fuse into a buzz. */
const LEAST_GAP = 0.06;
/** A repeat this many times louder is heard even inside the gap. */
const MUCH_LOUDER = 2;
/** The gain of the quietest sound, so that a peck still carries on a small speaker. */
const QUIETEST = 0.15;
/** The page's edges are this far to each side, so that neither ear is ever left out. */
const WIDEST_PAN = 0.7;
/** Each playing strays by up to these shares. */
const PITCH_SPREAD = 0.05;
const GAIN_SPREAD = 0.1;
/** Seconds. The time constant of any change of gain, which would click if it were sudden. */
const GLIDE = 0.01;

interface Playing {
  readonly voice: Voice;
  readonly loudness: number;
  readonly start: number;
  readonly end: number;
  readonly gain: GainNode;
}

const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));
const stray = (spread: number): number => 1 + spread * (2 * Math.random() - 1);

/** Everything that lives and dies with one audio context. */
export class Mixer {
  private readonly master: GainNode;
  private readonly input: AudioNode;
  private readonly noise: AudioBuffer;
  private playing: Playing[] = [];

  constructor(
    readonly context: AudioContext | OfflineAudioContext,
    volume: number,
  ) {
    this.master = new GainNode(context, { gain: volume });
    this.master.connect(context.destination);
    this.input = createLimiter(this.master);
    this.noise = createNoise(context);
  }

  setVolume(volume: number): void {
    this.master.gain.setTargetAtTime(volume, this.context.currentTime, GLIDE);
  }

  play(voice: Voice, sound: Sound): void {
    const { context, noise } = this;
    const start = context.currentTime;
    const loudness = Math.min(1, sound.loudness);
    if (!this.makeRoom(voice, loudness, start)) return;

    const level = (QUIETEST + (1 - QUIETEST) * loudness ** 0.6) * stray(GAIN_SPREAD);
    const pan = WIDEST_PAN * clamp((2 * sound.x) / PAGE_WIDTH - 1, -1, 1);
    const gain = new GainNode(context, { gain: level });
    gain.connect(new StereoPannerNode(context, { pan })).connect(this.input);
    const take = { into: gain, start, pitch: sound.pitch * stray(PITCH_SPREAD), noise };
    const end = Math.max(start + LEAST_GAP, ...voice.map((note) => playNote(note, take)));
    this.playing.push({ voice, loudness, start, end, gain });
  }

  /** Whether the sound may play. In a full mix it takes the place of the faintest, if it is louder. */
  private makeRoom(voice: Voice, loudness: number, now: number): boolean {
    this.playing = this.playing.filter(({ end }) => end > now);
    const isMasked = (other: Playing): boolean =>
      other.voice === voice &&
      now - other.start < LEAST_GAP &&
      loudness < MUCH_LOUDER * other.loudness;
    if (this.playing.some(isMasked)) return false;
    if (this.playing.length < MOST_PLAYING) return true;

    const left = (other: Playing): number =>
      (other.loudness * (other.end - now)) / (other.end - other.start);
    const faintest = this.playing.reduce((a, b) => (left(b) < left(a) ? b : a));
    if (left(faintest) >= loudness * (1 - GAIN_SPREAD)) return false;
    faintest.gain.gain.setTargetAtTime(0, now, GLIDE);
    this.playing.splice(this.playing.indexOf(faintest), 1);
    return true;
  }
}
