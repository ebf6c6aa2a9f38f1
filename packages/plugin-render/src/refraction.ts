import type { Disc } from '@splodge/view';

export const MAGNIFICATION = 1.25;
/** The share of the glass's radius within which it magnifies evenly. */
export const EVEN_WITHIN = 0.7;

/**
 * How far from the glass's middle the cell lies that is seen at `reach`, both in radii. Near the rim
 * it catches up with the page outside, so nothing is hidden and a stroke that crosses does not jump.
 */
export function seenReach(reach: number): number {
  const outer = Math.max(0, (reach - EVEN_WITHIN) / (1 - EVEN_WITHIN));
  return reach / MAGNIFICATION + (1 - 1 / MAGNIFICATION) * outer * outer;
}

/** The cell that is seen at a point of the page, given where the magnifying glass lies, if anywhere. */
export function seenThrough(
  glass: Disc | undefined,
  { x, y }: { readonly x: number; readonly y: number },
): { x: number; y: number } {
  if (!glass) return { x, y };
  const reach = Math.hypot(x - glass.x, y - glass.y) / glass.radius;
  if (reach === 0 || reach >= 1) return { x, y };
  const share = seenReach(reach) / reach;
  return { x: glass.x + (x - glass.x) * share, y: glass.y + (y - glass.y) * share };
}
