import { choosePlugins } from '@splodge/kernel';
import { expectLedgerToClose, openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { plugins } from '../src';

function frightened(times, ...ids) {
  const page = openPage(choosePlugins(plugins, ['creatures', 'smells', ...ids]));
  page.place('pigeon', 256, 192);
  for (let n = 0; n < times && page.things.length > 0; n++) {
    // From the side of the nearer edge, so that it stays over the page.
    const { x, y } = page.thing('pigeon');
    page.probe.sound('bang', x + (x < 256 ? -10 : 10), y, 1);
    page.wait(0.7);
  }
  return page.wait(3);
}

test('a pigeon that is driven off leaves a dropping, which smells foul', () => {
  const page = frightened(6, 'pantry');
  expect(page.things).toEqual([]);
  expect(page.look().paper.goop).toBeGreaterThan(50);
  const smells = page.api(plugins.find(({ id }) => id === 'smells'));
  expect(smells.total({ likes: { foul: 1 }, floor: 0 })).toBeGreaterThan(0);
  expectLedgerToClose(page.world);
});

test('one fright leaves none, and nor does a pigeon on a page with no pantry', () => {
  expect(frightened(1, 'pantry').ledger.goop.added).toBe(0);
  expect(frightened(6).ledger.goop.added).toBe(0);
});
