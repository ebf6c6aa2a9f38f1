import { Dice, distanceToSegment } from '@splodge/math';
import { expect, test } from 'vitest';
import { Grid } from '../src/grid';

const near = (grid, ...asked) => [...grid.found.subarray(0, grid.near(...asked))];

test.each([3, 40, 2500])(
  'among %i things the grid finds, once and in order, each that a move meets',
  (count) => {
    const dice = new Dice(count);
    const spot = () => ({ x: dice.between(-20, 530), y: dice.between(-20, 400) });
    const shapes = Array.from({ length: count }, () => ({
      ...spot(),
      radius: dice.chance(0.02) ? 120 : dice.between(1, 9),
      halfLength: 0,
    }));
    const grid = new Grid();
    grid.update(shapes);
    let meetings = 0;
    for (let turn = 0; turn < 300; turn++) {
      const at = dice.below(count);
      const { x, y, radius } = shapes[at];
      const far = dice.chance(0.3) ? 200 : 3;
      const move = { x: far * dice.bell(), y: far * dice.bell() };
      const found = near(grid, at, shapes[at], move);
      const met = [...shapes.keys()].filter((other) => {
        const gap = distanceToSegment(
          shapes[other].x,
          shapes[other].y,
          x,
          y,
          x + move.x,
          y + move.y,
        );
        return other !== at && gap < radius + shapes[other].radius;
      });
      expect(found.filter((other) => met.includes(other))).toEqual(met.toReversed());
      meetings += met.length;
      Object.assign(shapes[at], spot());
      grid.moved(at);
    }
    expect(meetings).toBeGreaterThan(0);
  },
);

test('a thing that was nowhere for a moment, as in a damaged page, is found again', () => {
  const disc = (x, y) => ({ x, y, radius: 5, halfLength: 0, angle: 0 });
  const [grid, shapes] = [new Grid(), [disc(Number.NaN, 300), disc(400, 300)]];
  grid.update(shapes);
  shapes[0].x = 404;
  grid.moved(0);
  expect(near(grid, 1, shapes[1], { x: 0, y: 0 })).toEqual([0]);
});
