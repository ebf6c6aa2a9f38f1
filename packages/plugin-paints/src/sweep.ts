import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { clamp, hypot, smoothstep } from '@splodge/math';
import { coverage } from '@splodge/plugin-paper';
import type { Piece } from './stroke';

/** How a tool's strength falls off from its middle. Each is 0 beyond radius + 1. */
export type Profile = 'disc' | 'soft-disc' | 'dome';

function strengthAt(profile: Profile, distance: number, radius: number): number {
  if (profile === 'disc') return coverage(distance, radius);
  if (profile === 'soft-disc') return smoothstep((radius + 1 - distance) / 3);
  // The round back of a bead, with a soft foot so that no cell shows.
  const out = distance / (radius + 0.7);
  const under = Math.max(0, 1 - out * out);
  return under * (1.5 - 0.5 * under);
}

/**
 * Visits each cell that a piece newly reaches, with how much more of the profile it now has. So one
 * pass lays one even coat, however fast it goes. A piece of no length reaches its whole disc.
 * `aside` is how far the cell is to the right of the stroke's middle, and `before` is what it had.
 */
export function sweep(
  piece: Piece,
  radius: number,
  profile: Profile,
  visit: (cell: number, share: number, aside: number, before: number) => void,
): void {
  const { fromX, fromY, x, y, length, marked } = piece;
  const reach = radius + 1;
  const left = Math.max(0, Math.floor(Math.min(fromX, x) - reach));
  const right = Math.min(PAGE_WIDTH, Math.max(fromX, x) + reach);
  const bottom = Math.min(PAGE_HEIGHT, Math.max(fromY, y) + reach);
  const wayX = length > 0 ? (x - fromX) / length : 0;
  const wayY = length > 0 ? (y - fromY) / length : 0;
  for (let row = Math.max(0, Math.floor(Math.min(fromY, y) - reach)); row < bottom; row++) {
    for (let column = left; column < right; column++) {
      const dx = column + 0.5 - fromX;
      const dy = row + 0.5 - fromY;
      const ahead = dx * wayX + dy * wayY;
      if (ahead < 0) continue;
      const along = clamp(ahead, 0, length);
      const distance = hypot(dx - along * wayX, dy - along * wayY);
      if (distance >= reach) continue;
      const before = marked > 0 ? strengthAt(profile, hypot(dx, dy), marked * radius) : 0;
      const share = strengthAt(profile, distance, radius) - before;
      if (share > 1e-4) visit(row * PAGE_WIDTH + column, share, dy * wayX - dx * wayY, before);
    }
  }
}
