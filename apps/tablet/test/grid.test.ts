import { expect, test } from 'vitest';
import { gridFor } from '../src/gallery/grid';

test.each([
  ['a tablet', 1008, 668, 4 / 3],
  ['a phone on its side', 552, 244, 4 / 3],
  ['an upright phone', 304, 492, 3 / 4],
])(
  'on %s, a wall of the gallery fits, and its pictures stay big however many there are',
  (_name, across, down, shape) => {
    const { columns, rows, width } = gridFor(across, down, 500, shape);
    expect(columns * rows).toBeGreaterThanOrEqual(4);
    expect(columns * width).toBeLessThan(across + 1);
    expect((rows * width) / shape).toBeLessThan(down + 1);
    expect(Math.max(width, width / shape)).toBeGreaterThanOrEqual(150);
  },
);
