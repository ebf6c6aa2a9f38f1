import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import type { Point } from './page-box';

/** Cells. The strip of table round the page from which the biggest brush still reaches it. */
const MARGIN = 40;

/** The first point of a straight move that is on the page or in its margin, if any is. */
export function entryOf(from: Point, to: Point): Point | undefined {
  // The shares of the move between which it is inside, along both axes.
  let [enters, leaves] = [0, 1];
  for (const [axis, side] of [
    ['x', PAGE_WIDTH],
    ['y', PAGE_HEIGHT],
  ] as const) {
    const [low, high] = [-MARGIN - from[axis], side + MARGIN - from[axis]];
    const moved = to[axis] - from[axis];
    if (moved !== 0) {
      enters = Math.max(enters, Math.min(low / moved, high / moved));
      leaves = Math.min(leaves, Math.max(low / moved, high / moved));
    } else if (low > 0 || high < 0) return undefined;
  }
  if (enters > leaves) return undefined;
  return { x: from.x + enters * (to.x - from.x), y: from.y + enters * (to.y - from.y) };
}
