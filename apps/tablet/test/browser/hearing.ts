import { expect, test } from 'vitest';
import { eventually, IS_THOROUGH } from './app';

export function hearing(visit) {
  test.runIf(IS_THOROUGH)(
    'after the audio is suspended, the next tap brings it back; mute is remembered',
    async () => {
      const listening = await visit({
        prepare: () => {
          window.notes = 0;
          window.AudioContext = class extends AudioContext {
            constructor(options) {
              super(options);
              window.audio = this;
            }
          };
          const { start } = AudioScheduledSourceNode.prototype;
          AudioScheduledSourceNode.prototype.start = function (when) {
            window.notes++;
            start.call(this, when);
          };
        },
      });
      const { page } = listening;
      const state = () => page.evaluate(() => window.audio?.state);
      const notesOf = async (control) => {
        const before = await page.evaluate(() => window.notes);
        await listening.tap(control);
        return (await page.evaluate(() => window.notes)) - before;
      };
      await listening.tap('Toys');
      await eventually(state).toBe('running');
      await page.evaluate(() => window.audio.suspend());
      await listening.tap('Paints');
      await eventually(state).toBe('running');
      expect(await notesOf('New page')).toBeGreaterThan(0);

      await listening.tap('Mute');
      expect(await notesOf('Undo')).toBe(0);
      await listening.load();
      expect(await listening.button('Mute').getAttribute('aria-pressed')).toBe('true');
    },
  );
}
