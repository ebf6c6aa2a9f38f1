import { hasBrowser } from '@splodge/chromium';
import { openPage } from '@splodge/testkit';
import { describe, expect, test } from 'vitest';
import { useSpeakerPage } from '../../plugin-sound/test/browser/rig';
import { plugins } from '../src';
import { views } from '../src/view';

const entries = views.flatMap((view) => Object.entries(view.voices ?? {}));
const voices = Object.fromEntries(entries);

test('no two plugins give a voice the same name', () => {
  expect(entries.map(([name]) => name)).toEqual(Object.keys(voices));
});

// views.test.ts checks that each of these sounds has a voice.
test('everything on the shelves makes a sound', () => {
  const page = openPage(plugins).spread('paint', [250, 200], 10, 1);
  const start = page.world.snapshot();
  const path = [
    [150, 200],
    [350, 210],
  ];
  for (const item of views.flatMap((view) => view.shelf ?? [])) {
    page.forget().world.restore(start);
    page.tap(item.tool, 250, 200, { with: item.with });
    if (page.sounds.length === 0) page.wait(0.3).use(item.tool, path, 0.4, { with: item.with });
    expect(page.sounds.length, item.id).toBeGreaterThan(0);
  }
});

describe.skipIf(!hasBrowser)('played aloud', () => {
  const rig = useSpeakerPage();

  test.each(Object.keys(voices))('%s can be heard, even at its quietest', async (voice) => {
    const { peak } = await rig.render({ [voice]: voices[voice] }, [[{ voice, loudness: 0.05 }]]);
    // −46 dB of full scale.
    expect(peak).toBeGreaterThan(0.005);
  });

  test('every voice at once, over and over, does not clip', async () => {
    const pile = Object.keys(voices).map((voice) => ({ voice, x: 0 }));
    const { peak } = await rig.render(voices, Array(60).fill(pile), { volume: 1 });
    expect(peak).toBeGreaterThan(0.3);
    expect(peak).toBeLessThan(0.95);
  });
});
