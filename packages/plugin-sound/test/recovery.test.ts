import { afterAll, afterEach, beforeEach, expect, test, vi } from 'vitest';

/** It notes the sounds that it is given on a context whose clock is moving. */
vi.doMock('../src/mixer', () => ({
  Mixer: class {
    constructor(context, volume) {
      Object.assign(this, { context, volume });
    }
    setVolume(volume) {
      this.volume = volume;
    }
    play() {
      if (this.context.isTicking) heard.push(this.volume);
    }
  },
}));
// Test files share a worker, so the speaker may already be loaded, with the real mixer.
vi.resetModules();
const { createSpeaker } = await import('../src');
afterAll(() => {
  vi.doUnmock('../src/mixer');
  vi.resetModules();
});

let heard: number[];
let contexts: Context[];

/** An audio context with the faults that iOS is reported to have. */
class Context {
  state = 'suspended';
  currentTime = 0;
  isFrozen = false;
  constructor() {
    contexts.push(this);
    setInterval(() => {
      if (this.isTicking) this.currentTime += 0.01;
    }, 10);
  }
  get isTicking() {
    return this.state === 'running' && !this.isFrozen;
  }
  async resume() {
    this.state = 'running';
  }
  async close() {
    this.state = 'closed';
  }
}

beforeEach(() => {
  [heard, contexts] = [[], []];
  vi.useFakeTimers();
  vi.stubGlobal('AudioContext', Context);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function listen() {
  const speaker = createSpeaker([{ id: 'test', voices: { beep: [] } }]);
  speaker.volume = 0.3;
  return {
    tap(thenWait = 1000) {
      speaker.unlock();
      return vi.advanceTimersByTimeAsync(thenWait);
    },
    isHeard() {
      speaker.play([{ voice: 'beep', x: 0, y: 0, loudness: 1, pitch: 1, owner: 0 }]);
      return heard.pop() === 0.3;
    },
  };
}

test.each([
  ['says that it is running while its clock stands still', { isFrozen: true }],
  ['is interrupted', { state: 'interrupted' }],
  [
    'is interrupted and never answers',
    { state: 'interrupted', resume: () => new Promise(vi.fn()) },
  ],
  ['is interrupted and refuses', { state: 'interrupted', resume: () => Promise.reject(Error()) }],
  ['is interrupted and comes back frozen', { state: 'interrupted', isFrozen: true }],
])('one tap brings back, at the same volume, audio that %s', async (_, fault) => {
  const { tap, isHeard } = listen();
  await tap(100);
  expect(isHeard()).toBe(true);
  Object.assign(contexts[0], fault);
  expect(isHeard()).toBe(false);
  await tap();
  expect(isHeard()).toBe(true);
  expect(contexts.filter(({ state }) => state !== 'closed')).toHaveLength(1);
});

test('drumming on a frozen clock replaces it once, and a healthy one never', async () => {
  const { tap, isHeard } = listen();
  for (let taps = 0; taps < 30; taps++) await tap(taps % 2 ? 0 : 100);
  expect(contexts).toHaveLength(1);
  contexts[0].isFrozen = true;
  for (let taps = 0; taps < 30; taps++) await tap(50);
  expect([contexts.length, isHeard()]).toEqual([2, true]);
});

test('a speaker that takes a second to start is left to start', async () => {
  const { tap, isHeard } = listen();
  await tap(0);
  contexts[0].isFrozen = true;
  for (let taps = 0; taps < 10; taps++) await tap(100);
  contexts[0].isFrozen = false;
  await tap();
  expect([contexts.length, isHeard()]).toEqual([1, true]);
});
