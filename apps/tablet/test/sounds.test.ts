import { hasBrowser } from '@splodge/chromium';
import { views } from '@splodge/preset/view';
import { describe, expect, test } from 'vitest';
import { useSpeakerPage } from '../../../packages/plugin-sound/test/browser/rig';
import { appView, LOUDNESS } from '../src/sounds';

const { voices } = appView;

test("no plugin's voice has the name of a control's", () => {
  const theirs = views.flatMap((view) => Object.keys(view.voices ?? {}));
  expect(theirs.filter((name) => name in voices)).toEqual([]);
});

describe.skipIf(!hasBrowser)('played aloud', () => {
  const rig = useSpeakerPage();

  test.each(Object.keys(voices))('%s is plainly heard, and does not clip', async (voice) => {
    const { peak } = await rig.render(voices, [[{ voice, loudness: LOUDNESS }]], { volume: 1 });
    // −34 dB of full scale.
    expect(peak).toBeGreaterThan(0.02);
    expect(peak).toBeLessThan(0.95);
  });

  test('drumming on every control at once does not clip', async () => {
    const pile = Object.keys(voices).map((voice) => ({ voice, loudness: LOUDNESS }));
    const { peak } = await rig.render(voices, Array(30).fill(pile), { volume: 1 });
    expect(peak).toBeGreaterThan(0.3);
    expect(peak).toBeLessThan(0.95);
  });
});
