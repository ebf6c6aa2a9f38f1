import type { Note } from '@splodge/view';

/** Seconds. Any sharper start is heard as a click. */
const SOFTEST_CLICK = 0.005;
/** A note fades to this share of its strength (−46 dB), and then to nothing in `RELEASE` seconds. */
const FADED = 0.005;
const RELEASE = 0.01;
/** Hz. Where a buzzy wave is cut off if its note does not say. Above it they sound shrill. */
const BUZZ_LOWPASS = 4000;
/** The most that a narrow band of noise is turned up by. */
const MOST_NOISE_BOOST = 12;

/** One playing of a voice: where its notes go, when they start, and how they differ this time. */
export interface Take {
  readonly into: AudioNode;
  readonly start: number;
  readonly pitch: number;
  readonly noise: AudioBuffer;
}

export function createNoise(context: BaseAudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, 2 * context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let i = 0; i < samples.length; i++) samples[i] = 2 * Math.random() - 1;
  return buffer;
}

/** A band keeps width/Nyquist of white noise's power; half the root of that ratio evens it with a tone. */
function noiseBoost(middle: number, q: number, nyquist: number): number {
  return Math.min(MOST_NOISE_BOOST, 0.5 * Math.sqrt((nyquist * q) / middle));
}

interface Source {
  readonly player: AudioScheduledSourceNode;
  readonly output: AudioNode;
  readonly frequency: AudioParam;
  readonly boost: number;
}

function startSource(note: Note, { into: { context }, noise }: Take, start: number): Source {
  if (note.wave !== 'noise') {
    const player = new OscillatorNode(context, { type: note.wave });
    player.start(start);
    return { player, output: player, frequency: player.frequency, boost: 1 };
  }
  const { q = 1 } = note;
  const player = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  const band = new BiquadFilterNode(context, { type: 'bandpass', Q: q });
  player.connect(band);
  player.start(start, Math.random() * noise.duration);
  const boost = noiseBoost(note.from, q, context.sampleRate / 2);
  return { player, output: band, frequency: band.frequency, boost };
}

/** Schedules one note, and returns the time at which it has died away. */
export function playNote(note: Note, take: Take): number {
  const { context } = take.into;
  const start = take.start + (note.delay ?? 0);
  const peak = start + Math.max(SOFTEST_CLICK, note.attack ?? 0);
  const faded = Math.max(start + note.seconds, peak + SOFTEST_CLICK);
  const end = faded + RELEASE;
  const hertz = (frequency: number): number =>
    Math.min(0.45 * context.sampleRate, Math.max(20, frequency * take.pitch));

  const { player, output, frequency, boost } = startSource(note, take, start);
  frequency.setValueAtTime(hertz(note.from), start);
  if (note.to !== undefined) frequency.exponentialRampToValueAtTime(hertz(note.to), faded);
  player.stop(end);

  if (note.wobble) {
    const wobble = new OscillatorNode(context, { frequency: note.wobble.rate });
    const depth = new GainNode(context, { gain: note.wobble.depth * hertz(note.from) });
    wobble.connect(depth).connect(frequency);
    wobble.start(start);
    wobble.stop(end);
  }

  const strength = Math.max(1e-6, note.gain * boost);
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(strength, peak);
  envelope.gain.exponentialRampToValueAtTime(strength * FADED, faded);
  envelope.gain.linearRampToValueAtTime(0, end);

  const isBuzzy = note.wave === 'square' || note.wave === 'sawtooth';
  const lowpass = note.lowpass ?? (isBuzzy ? BUZZ_LOWPASS : undefined);
  const softened = lowpass
    ? output.connect(new BiquadFilterNode(context, { frequency: hertz(lowpass) }))
    : output;
  softened.connect(envelope).connect(take.into);
  return end;
}
