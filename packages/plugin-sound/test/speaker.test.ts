import { hasBrowser } from '@splodge/chromium';
import { describe, expect, test } from 'vitest';
import { createSpeaker } from '../src';
import { useSpeakerPage } from './browser/rig';

const beep = [{ wave: 'sine', from: 1000, seconds: 0.4, gain: 0.3 }];
const many = (count, voice) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`v${i}`, [...voice]]));

test('with no Web Audio it is silent, and keeps its volume between 0 and 1', () => {
  const speaker = createSpeaker([{ id: 'test', voices: { beep } }]);
  speaker.unlock();
  speaker.play([{ voice: 'beep', x: 0, y: 0, loudness: 1, pitch: 1, owner: 0 }]);
  speaker.volume = 7;
  expect(speaker.volume).toBe(1);
});

describe.skipIf(!hasBrowser)('the speaker', () => {
  const rig = useSpeakerPage();
  const once = (sound, settings) => rig.render({ beep }, [[{ voice: 'beep', ...sound }]], settings);

  test('places a sound from left to right', async () => {
    const [left, middle, right] = [await once({ x: 0 }), await once({}), await once({ x: 512 })];
    expect(left.left).toBeGreaterThan(2 * left.right);
    expect(right.right).toBeGreaterThan(2 * right.left);
    expect(middle.left / middle.right).toBeCloseTo(1, 3);
  });

  test('scales it by loudness, and a peck can still be heard', async () => {
    const [peck, bang] = [await once({ loudness: 0.05 }), await once({ loudness: 1 })];
    expect(bang.left).toBeGreaterThan(2 * peck.left);
    expect(peck.left).toBeGreaterThan(0.15 * bang.left);
  });

  test('plays it at its pitch, a little differently each time', async () => {
    const heard = [];
    for (let i = 0; i < 5; i++) heard.push((await once({ pitch: 2 })).hertz);
    for (const hertz of heard) expect(Math.abs(hertz / 2000 - 1)).toBeLessThan(0.07);
    expect(Math.max(...heard) - Math.min(...heard)).toBeGreaterThan(2);
  });

  test('starts even a square wave with no attack softly', async () => {
    const buzz = [{ wave: 'square', from: 900, seconds: 0.3, gain: 0.3, attack: 0 }];
    expect((await rig.render({ buzz }, [[{ voice: 'buzz' }]])).onset).toBeLessThan(0.4);
  });

  test('is silent when muted, and quieter when turned down', async () => {
    expect((await once({}, { muted: true })).peak).toBe(0);
    const [low, high] = [await once({}, { volume: 0.2 }), await once({}, { volume: 1 })];
    expect(low.left).toBeLessThan(0.3 * high.left);
  });

  test('passes over an unknown voice and a broken number, and plays the rest', async () => {
    const sounds = [{ voice: 'moo' }, { voice: 'beep', x: Number.NaN }, { voice: 'beep' }];
    expect((await rig.render({ beep }, [sounds])).notes).toBe(1);
  });

  test('leaves a gap between repeats of one voice', async () => {
    const tenFingers = Array(60).fill(Array(10).fill({ voice: 'beep' }));
    const { notes } = await rig.render({ beep }, tenFingers);
    expect(notes).toBeGreaterThan(10);
    expect(notes).toBeLessThan(20);
  });

  test('plays twelve at once at most, but a bang gets into a crowd of whispers', async () => {
    const voices = many(40, beep);
    const crowd = Object.keys(voices).map((voice) => ({ voice, loudness: 0.1 }));
    expect((await rig.render(voices, [crowd])).notes).toBe(12);
    expect((await rig.render(voices, [crowd, [{ voice: 'v39' }]])).notes).toBe(13);
  });

  test('never clips, under the loudest pile that it can be given', async () => {
    const voices = many(12, Array(4).fill({ wave: 'square', from: 110, seconds: 1, gain: 1 }));
    const pile = Object.keys(voices).map((voice) => ({ voice, x: 0 }));
    const { peak } = await rig.render(voices, Array(20).fill(pile), { volume: 1 });
    expect(peak).toBeGreaterThan(0.4);
    expect(peak).toBeLessThan(0.95);
  });

  test('the next tap starts sound, resumes it when suspended, and replaces it when closed', async () => {
    const { page } = rig;
    await page.evaluate(() => {
      globalThis.contexts = [];
      globalThis.AudioContext = class extends AudioContext {
        constructor(options) {
          super(options);
          contexts.push(this);
        }
      };
      const speaker = globalThis.createSpeaker([]);
      addEventListener('pointerup', () => speaker.unlock());
    });
    const tapAndCount = async () => {
      await page.mouse.click(10, 10);
      await page.waitForFunction(() => contexts.at(-1).state === 'running');
      return page.evaluate(() => contexts.length);
    };
    expect(await page.evaluate(() => contexts.length)).toBe(0);
    expect(await tapAndCount()).toBe(1);
    await page.evaluate(() => contexts[0].suspend());
    expect(await tapAndCount()).toBe(1);
    await page.evaluate(() => contexts[0].close());
    expect(await tapAndCount()).toBe(2);
  });
});
