import { createSpeaker } from '../../src';

const RATE = 44_100;

function measure(buffer) {
  const [left, right] = [buffer.getChannelData(0), buffer.getChannelData(1)];
  const rms = (samples) => Math.sqrt(samples.reduce((sum, x) => sum + x * x, 0) / samples.length);
  const peakOf = (samples) => samples.reduce((most, x) => Math.max(most, Math.abs(x)), 0);
  const peak = Math.max(peakOf(left), peakOf(right));
  const first = left.findIndex((x) => Math.abs(x) > 1e-4);
  const last = left.findLastIndex((x) => Math.abs(x) > 1e-4);
  let rises = 0;
  for (let i = first; i < last; i++) if (left[i] < 0 && left[i + 1] >= 0) rises++;
  return {
    peak,
    left: rms(left),
    right: rms(right),
    /** The share of its peak that it reaches in its first millisecond. */
    onset: peakOf(left.subarray(first, first + RATE / 1000)) / peak,
    hertz: (rises * RATE) / (last - first),
  };
}

/** Plays one list of sounds in each sixtieth of a second, and measures what comes out. */
async function render({ voices, frames, settings = {} }) {
  // The limiter takes a moment to open after it is made.
  const start = 0.3;
  const context = new OfflineAudioContext(2, RATE * (start + frames.length / 60 + 1.5), RATE);
  const speaker = Object.assign(createSpeaker([{ id: 'test', voices }], { context }), settings);
  let notes = 0;
  const { start: startNote } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (...when) {
    notes++;
    startNote.apply(this, when);
  };
  for (const [at, sounds] of frames.entries()) {
    context.suspend(start + at / 60).then(() => {
      speaker.play(sounds.map((sound) => ({ x: 256, y: 0, loudness: 1, pitch: 1, ...sound })));
      context.resume();
    });
  }
  const measured = measure(await context.startRendering());
  OscillatorNode.prototype.start = startNote;
  return { ...measured, notes };
}

Object.assign(globalThis, { createSpeaker, render });
