import { hypot, smoothstep } from '@splodge/math';
import { CellIterator, coverage } from '@splodge/plugin-paper';
import type { Piece } from './stroke';

/** How a tool's strength falls off from its middle. Each is 0 beyond radius + 1. */
export type Profile = 'disc' | 'soft-disc' | 'dome';

/** Cells inside its radius from which each profile is at full strength. */
const FULL_WITHIN = { disc: 0.5, 'soft-disc': 2, dome: Number.POSITIVE_INFINITY };

const under = new CellIterator();

function strengthAt(profile: Profile, distance: number, radius: number): number {
  if (profile === 'disc') return coverage(distance, radius);
  if (profile === 'soft-disc') return smoothstep((radius + 1 - distance) / 3);
  // The round back of a bead, with a soft foot so that no cell shows.
  const out = distance / (radius + 0.7);
  const height = Math.max(0, 1 - out * out);
  return height * (1.5 - 0.5 * height);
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
  const { fromX, fromY, x, y, marked } = piece;
  const done = marked > 0 ? marked * radius - FULL_WITHIN[profile] : 0;
  // A soft profile reaches half a cell further than a hard rim does.
  const reach = profile === 'disc' ? radius : radius + 0.5;
  for (under.stroke(fromX, fromY, x, y, reach, done); under.next(); ) {
    if (under.ahead < 0) continue;
    const before = marked > 0 ? strengthAt(profile, hypot(under.dx, under.dy), marked * radius) : 0;
    const share = strengthAt(profile, under.distance, radius) - before;
    if (share > 1e-4) visit(under.cell, share, under.aside, before);
  }
}
