import { expect, test } from 'vitest';
import { crossCells } from '../src';

/** The cells under a line 10 wide that goes 50 cells along a 3-4-5 slope, in so many moves. */
function crossed(moves, side = 100) {
  const at = (share) => ({ x: 20.137 + 40 * share, y: 20.2 + 30 * share, angle: Math.atan2(3, 4) });
  const cells = [];
  for (let move = 0; move < moves; move++)
    crossCells(at(move / moves), at((move + 1) / moves), 5, side, side, (column, row) =>
      cells.push(100 * row + column),
    );
  return cells.sort();
}

test('a moving line crosses its area of cells, each once, however its path is cut up', () => {
  expect(Math.abs(crossed(1).length - 10 * 50)).toBeLessThan(10);
  expect(new Set(crossed(1)).size).toBe(crossed(1).length);
  expect(crossed(37)).toEqual(crossed(1));
});

test('it visits no cell beyond the grid', () => {
  expect(crossed(1, 40)).toEqual(crossed(1).filter((cell) => cell % 100 < 40 && cell < 4000));
});
