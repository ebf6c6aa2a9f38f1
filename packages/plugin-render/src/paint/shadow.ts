// Tuned by eye. Even what lies on the paper has some thickness, so at z = 0 a rim of shadow shows.

/** How far a shadow lies along the light's direction, in cells, for a thing `z` cells up. */
export function shadowReach(z: number): number {
  return 2 + 0.6 * Math.max(0, z);
}

/** σ, in cells. */
export function shadowBlur(z: number): number {
  return 1 + 0.07 * Math.max(0, z);
}

export function shadowAlpha(z: number): number {
  return 0.34 / (1 + Math.max(0, z) / 110);
}
