import { plugins } from '@splodge/preset';
import { views } from '@splodge/preset/view';
import { expect, test } from 'vitest';
import { thoseNeeding, withRequired } from '../src/choosing';
import { offered } from '../src/offered';

const idsOf = (list) => list.map(({ id }) => id).sort();

test("the sandbox offers the preset's plugins and views, and no others", () => {
  expect(idsOf(offered)).toEqual(idsOf(plugins));
  expect(idsOf(offered.filter(({ loadView }) => loadView))).toEqual(idsOf(views));
});

test.each(offered)('$id loads what the preset has, and repeats what it requires', async (offer) => {
  const plugin = plugins.find(({ id }) => id === offer.id);
  expect(await offer.load()).toBe(plugin);
  expect(await offer.loadView?.()).toBe(views.find(({ id }) => id === offer.id));
  expect(offer.requires.toSorted()).toEqual(Object.keys(plugin.requires ?? {}).sort());
});

test('what a plugin requires comes along, and so does what that requires', () => {
  expect(idsOf(withRequired(['living']))).toEqual(['air', 'heat', 'living', 'paper']);
  expect(thoseNeeding('air', ['living', 'paints', 'air'])).toEqual(['living']);
});

test('a misspelt plugin is refused with the nearest name', () => {
  expect(() => withRequired(['papr'])).toThrow(
    "plugins: no plugin called 'papr'; did you mean 'paper'?",
  );
});
