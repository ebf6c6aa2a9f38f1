import type { Floor } from './floor';

const HALF_THICK = 2;

/** The middle, half width and half height of four boxes round the floor, with `radius` to a radius. */
export function wallsOf({ width, height }: Floor, radius: number): number[][] {
  return [
    [width / 2, -HALF_THICK, width / 2 + HALF_THICK, HALF_THICK],
    [width / 2, height + HALF_THICK, width / 2 + HALF_THICK, HALF_THICK],
    [-HALF_THICK, height / 2, HALF_THICK, height / 2 + HALF_THICK],
    [width + HALF_THICK, height / 2, HALF_THICK, height / 2 + HALF_THICK],
  ].map((wall) => wall.map((length) => length * radius));
}
