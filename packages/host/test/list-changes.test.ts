import { applyListChanges, findListChanges } from '@splodge/view';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const listOf = (things) =>
  Float32Array.from(things.flatMap(([figure, ...numbers]) => [figure, numbers.length, ...numbers]));

const heap = Array.from({ length: 100 }, (_, n) => [3, n, n + 1, n + 2, n + 3, n + 4, n + 5]);

test('any list is made again from its changes and the list before', () => {
  const numbers = fc.array(fc.constantFrom(0, 0, 0, 0, -0, 1, Number.NaN), { maxLength: 12 });
  const things = fc.array(fc.tuple(fc.constantFrom(0, 1, 2, 4), numbers).map((one) => one.flat()));
  fc.assert(
    fc.property(things, things, things, things, (a, b, c, d) => {
      const [before, after] = [listOf([...a, ...heap, ...b]), listOf([...c, ...heap, ...d])];
      expect([...applyListChanges(before, findListChanges(before, after))]).toEqual([...after]);
    }),
  );
});

test('only what has moved or come is sent, though the rest has shifted along the list', () => {
  const before = listOf([[0, 1, 2], ...heap]);
  const after = listOf([[0, 1, 2], [1, 70, 80], ...heap.with(50, [3, 50, -1, 52, 53, 54, 55])]);
  expect([...findListChanges(before, after).list]).toEqual([1, 2, 70, 80, -1]);
});
