import { openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { plugins } from '../src';

test('the cat stalks a doodle, and the puppy sniffs one', () => {
  const page = openPage(plugins);
  const start = page.place('doodle', 380, 200, { asleep: true }).world.snapshot();
  page.place('cat', 140, 200).until(() => page.thing('cat').doing === 'stalking', 20);
  page.world.restore(start);
  page.place('dog', 140, 200).until(() => page.happened('sniffed').length > 0, 55);
  expect(Math.abs(page.thing('dog').x - page.thing('doodle').x)).toBeLessThan(100);
});

test('the hand drags a cut-out, but not once glue has dried under it', () => {
  const page = openPage(plugins).place('cut-out', 100, 100);
  const drag = () => {
    const { x, y } = page.thing('cut-out');
    page
      .use(
        'hand',
        [
          [x, y],
          [x + 100, y],
        ],
        0.5,
        { end: 'cancel' },
      )
      .wait(0.2);
    return page.thing('cut-out').x - x;
  };
  expect(drag()).toBeCloseTo(100, -1);
  page.spread('glue', [200, 100], 10, 1).wait(0.5).send({ do: 'skip', seconds: 600 }).wait(0.5);
  expect(drag()).toBe(0);
});
