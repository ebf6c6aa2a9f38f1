import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { distanceToSegment, hypot } from '@splodge/math';
import type { Piece } from './stroke';

/** How strongly a tool acts at this distance from its middle. It is 0 beyond radius + 1. */
export type Profile = (distance: number, radius: number) => number;

/**
 * Visits each cell that a piece newly reaches, with how much more of the profile it now has. So one
 * pass lays one even coat, however fast it goes. A piece of no length reaches its whole disc.
 * `aside` is how far the cell is to the right of the stroke's middle.
 */
export function sweep(
  piece: Piece,
  radius: number,
  profile: Profile,
  visit: (cell: number, share: number, aside: number) => void,
): void {
  const { fromX, fromY, x, y, length } = piece;
  const reach = radius + 1;
  const left = Math.max(0, Math.floor(Math.min(fromX, x) - reach));
  const right = Math.min(PAGE_WIDTH, Math.max(fromX, x) + reach);
  const bottom = Math.min(PAGE_HEIGHT, Math.max(fromY, y) + reach);
  for (let row = Math.max(0, Math.floor(Math.min(fromY, y) - reach)); row < bottom; row++) {
    for (let column = left; column < right; column++) {
      const dx = column + 0.5 - fromX;
      const dy = row + 0.5 - fromY;
      const now = profile(distanceToSegment(dx, dy, 0, 0, x - fromX, y - fromY), radius);
      const share = length > 0 ? now - profile(hypot(dx, dy), radius) : now;
      const aside = length > 0 ? (dy * (x - fromX) - dx * (y - fromY)) / length : 0;
      if (share > 1e-4) visit(row * PAGE_WIDTH + column, share, aside);
    }
  }
}
