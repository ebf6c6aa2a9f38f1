import type { Outline } from '@splodge/math';
import type { Pigeon } from './mind';

/** Covers all that view/draw.ts draws. Cells are measured from the art. */
export function outlinePigeon({ x, y, z, angle, mind }: Pigeon, outline: Outline): void {
  const { thrust, gaze, fan, spread } = mind;
  // In the air it is nearer to the eye, and so larger.
  outline.at(x, y, angle + mind.sway, 1 + z / 220);
  outline.add(15, -6, 0, 6, 0).add(12.5, 15.5 + thrust, 2.5 * gaze);
  // Its toes, and its tail.
  outline.add(7, 11, -9, 11, 9).add(7, -25, -10 * fan, -25, 10 * fan);
  if (spread >= 0.3) outline.add(21, -4, -29, -4, 29);
  else if (spread > 0) outline.add(7, -20, -6 - 28 * spread, -20, 6 + 28 * spread);
}
