/** Three toes ahead and one behind. */
export const BIRD_PRINT = [
  { x: -0.8, y: 0, radius: 0.14, to: [1, 0] },
  { x: -0.2, y: 0, radius: 0.14, to: [0.7, 0.75] },
  { x: -0.2, y: 0, radius: 0.14, to: [0.7, -0.75] },
];

export const DOT_PRINT = [{ x: 0, y: 0, radius: 1 }];
