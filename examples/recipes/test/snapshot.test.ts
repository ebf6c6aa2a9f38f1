import { readPage, writePage } from '@splodge/page-file';
import { air } from '@splodge/plugin-air';
import { openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { pinwheels } from '../src/optional';

test('a snapshot undoes a tap, and opens in another world by way of a file', () => {
  const page = openPage([air, pinwheels]).send({ do: 'breeze', x: 60, y: 0 });
  const snapshot = page.tap('pinwheel', 100, 100).world.snapshot();

  expect(page.tap('pinwheel', 300, 200).things).toHaveLength(2);
  page.world.restore(snapshot);
  expect(page.things).toHaveLength(1);

  const file: Uint8Array = writePage({ snapshot });
  const other = openPage([air, pinwheels]);
  other.world.restore(readPage(file).snapshot);
  expect(other.wait(1).world.hash()).toBe(page.wait(1).world.hash());
});
