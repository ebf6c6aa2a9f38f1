import { HarmWatcher, openPage, trials } from '@splodge/testkit';
import { describe, expect, test } from 'vitest';
import { plugins } from '../src';

describe.each(['snail', 'pigeon', 'cat'])('a %s is not hurt', (kind) => {
  test.each(trials())(
    'by iron that flies to a magnet, or is towed by it',
    ({ seed, angle, at }) => {
      const watcher = new HarmWatcher();
      const page = openPage([...plugins, watcher.plugin], { seed });
      watcher.watch(page.world);
      page.place(kind, ...at(0, 0)).place('battery', ...at(-45, 0), { angle: angle + Math.PI / 2 });
      page
        .place('spoon', ...at(90, 50), { angle })
        .wait(0.2)
        .place('magnet', ...at(45, 0))
        .wait(1.5);
      const { x, y } = page.thing('magnet');
      page.use('magnet', [[x, y], at(45, -50), at(-90, -50)], 0.8).wait(0.5);
      expect(page.happened('clung').length).toBeGreaterThan(0);
      expect([...watcher.harms]).toEqual([]);
    },
  );
});
