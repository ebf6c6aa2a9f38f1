import { gapToFoot, isOnPage, peakPressure } from '@splodge/kernel';
import { openPage, trials } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { plugins } from '../src';

const withPigeon = (x, y) => openPage(plugins).place('pigeon', x, y, { id: 'bird' });

/** Writes down every press harder than a pigeon's toes that still has the bird under it at the end. */
function watchForHarm(page) {
  const harms = [];
  page.probe.onContact('observers', (contact) => {
    for (const bird of page.things.filter(({ kind }) => kind === 'pigeon')) {
      const isLevel = contact.z < bird.z + 20 && contact.z + contact.height >= bird.z;
      const isUnder = isLevel && gapToFoot(contact, bird.x, bird.y) < bird.radius;
      if (isUnder && peakPressure(contact) > 0.25) harms.push({ ...contact });
    }
  });
  return harms;
}

test('a hammer blow near a pigeon sends it up, away from the blow', () => {
  const page = withPigeon(200, 192).tap('hammer', 130, 192).wait(0.6);
  expect(page.happened('startled', 'bird')).toHaveLength(1);
  expect(page.thing('bird').z).toBeGreaterThan(20);
  expect(page.thing('bird').x).toBeGreaterThan(240);
  expect(page.wait(2.5).happened('landed', 'bird')).toHaveLength(1);
});

test.each(trials())('it lands beside what stands where it was going (seed $seed)', ({ at }) => {
  const page = withPigeon(...at(-90)).down('a', 'pigeon', ...at(-90));
  page
    .place('flask', ...at(0))
    .wait(0.2)
    .move('a', ...at(0))
    .wait(0.1)
    .up('a')
    .wait(6);
  expect(page.happened('landed', 'bird')).not.toEqual([]);
});

test('blows across the page leave it pecking', () => {
  const page = withPigeon(440, 300).use('hammer', [[80, 80]], 3);
  expect(page.jolts.length).toBeGreaterThan(5);
  expect(page.events).toEqual([]);
});

test('it sees a hammer coming down on it, and is on its way before the blow lands', () => {
  const page = withPigeon(200, 192).down('a', 'hammer', 195, 192);
  page.until(() => page.happened('dodged').length > 0, 1);
  expect(page.jolts).toEqual([]);
});

test.each([
  [256, 192],
  [4, 4],
  [508, 4],
  [4, 380],
  [508, 380],
])('hammered at (%d, %d), it gets clear and lands on the page', (x, y) => {
  const page = withPigeon(x, y);
  const harms = watchForHarm(page);
  const bird = page.tap('hammer', x, y, { size: 1 }).wait(3.5).thing('bird');
  expect(page.jolts).toHaveLength(1);
  expect(harms).toEqual([]);
  expect([isOnPage(bird.x, bird.y), bird.z]).toEqual([true, 0]);
});

test('chased with the hammer, it has had enough and leaves', () => {
  const page = withPigeon(256, 192);
  for (let blow = 0; blow < 6 && page.things.length > 0; blow++) {
    page.tap('hammer', page.thing('bird').x - 10, page.thing('bird').y).wait(1.2);
  }
  expect(page.wait(4).happened('left', 'bird')).toHaveLength(1);
});

// The quick no-harm matrix tries every tool too.
test.runIf(process.env.SPLODGE_THOROUGH).each(
  openPage(plugins)
    .world.tools.list()
    .map(({ id }) => id),
)('the %s, tapped on a pigeon and swept through it, never has it underneath', (tool) => {
  const page = withPigeon(256, 192);
  const harms = watchForHarm(page);
  page.tap(tool, 256, 192).wait(2.5);
  const { x, y } = page.thing('bird');
  page
    .use(
      tool,
      [
        [x - 25, y],
        [x + 25, y],
      ],
      1,
    )
    .wait(0.5);
  expect(harms).toEqual([]);
  expect(
    page.happened('left', 'bird').length + page.things.filter(({ id }) => id === 'bird').length,
  ).toBe(1);
});
