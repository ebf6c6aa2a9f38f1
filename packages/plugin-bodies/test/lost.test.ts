import { expect, test } from 'vitest';
import { Grid } from '../src/grid';

test('a thing that was nowhere for a moment, as in a damaged page, is found again', () => {
  const disc = (x, y) => ({ x, y, radius: 5, halfLength: 0, angle: 0 });
  const [grid, shapes] = [new Grid(), [disc(Number.NaN, 300), disc(400, 300)]];
  grid.update(shapes);
  shapes[0].x = 404;
  grid.moved(0);
  expect(grid.near(1, shapes[1], { x: 0, y: 0 })).toEqual([0]);
});
