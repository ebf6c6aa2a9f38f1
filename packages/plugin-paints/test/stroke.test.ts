import { trials } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { curveTo } from '../src/stroke';

function piecesOf([x, y], via, end) {
  let count = 0;
  curveTo({ x, y, drawn: 0 }, ...via, ...end, 13, {}, () => count++);
  return count;
}

test.each(trials())('uneven moves are one piece unless they bend (seed $seed)', ({ at }) => {
  expect(piecesOf(at(0, 0), at(10, 0), at(12, 0))).toBe(1);
  // A bulge of 0.4 cells strays by 0.4/n², which is under a twentieth from n = 3.
  expect(piecesOf(at(0, 0), at(10, 0.8), at(12, 0))).toBe(3);
  // It turns back on itself, in pieces of at most 3 cells.
  expect(piecesOf(at(0, 0), at(8, 0), at(5, 0))).toBe(4);
});
