import { expect, onTestFinished, test } from 'vitest';
import painting from '../../../../scenes/thirty-strokes.json';
import { eventually, IS_THOROUGH } from './app';

export function effort(app) {
  test.runIf(IS_THOROUGH)(
    'thirty strokes of ordinary painting are each undone and redone, within 128 MB',
    async () => {
      // Hidden, so that a software GPU need not draw ninety pages.
      await app().hide();
      onTestFinished(() => app().hide('visible'));
      const { steps } = painting;
      const weights = [];
      const hashes = [];
      const note = async () => weights.push((await app().status()).undoBytes);
      const hashAfter = async (label) => {
        await app().page.evaluate(
          (name) => document.querySelector(`[aria-label=${name}]`).click(),
          label,
        );
        await note();
        return app().hash();
      };
      // A scene makes no undos, so a tap begins each stroke's.
      for (const step of steps) {
        hashes.push(await app().hash());
        await app().tap(step.path[0]);
        await app().ask('play', {
          splodge: 1,
          seconds: painting.seconds / steps.length,
          steps: [{ ...step, at: 0 }],
        });
        await note();
      }
      const finished = await app().hash();
      expect(new Set(hashes).size).toBe(30);
      for (const hash of [...hashes].reverse()) expect(await hashAfter('Undo')).toBe(hash);
      for (const hash of [...hashes.slice(1), finished]) expect(await hashAfter('Redo')).toBe(hash);
      expect(Math.max(...weights)).toBeLessThanOrEqual(128_000_000);
    },
  );

  test('a hidden tab sets no timer, takes no step and draws nothing', async () => {
    const worker = app().worker();
    await app().ask('play', {
      splodge: 1,
      seconds: 0,
      steps: [{ do: 'place', kind: 'pigeon', x: 250, y: 200 }],
    });
    await app().pause(false);
    await worker.evaluate(() => {
      const { setTimeout } = self;
      self.timers = 0;
      self.setTimeout = (...args) => {
        self.timers++;
        return setTimeout(...args);
      };
    });
    await eventually(() => worker.evaluate(() => self.timers)).toBeGreaterThan(3);
    await app().hide();
    await app().status();
    await app().settledPicture();
    const work = async () => [
      (await app().status()).steps,
      await worker.evaluate(() => self.timers),
      await app().framesDrawn(),
    ];
    const before = await work();
    await app().page.evaluate(async () => {
      for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
    });
    expect(await work()).toEqual(before);
    await app().hide('visible');
    await eventually(async () => (await app().status()).steps).toBeGreaterThan(before[0]);
  });
}
