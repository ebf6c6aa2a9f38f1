/** Cells. One cell is about 0.58 mm, so the page is A4 across. x runs right, y down and z up. */
export const PAGE_WIDTH = 512;
export const PAGE_HEIGHT = 384;

/** Values along the side of one tile, in any layer. */
export const TILE = 16;

export const STEPS_PER_SECOND = 60;
/** Seconds in one step. */
export const DT: number = 1 / STEPS_PER_SECOND;

/** Cells/s². Things fall about eight times slower than in life, so that a child can watch them. */
export const GRAVITY = 260;

export function isOnPage(x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < PAGE_WIDTH && y < PAGE_HEIGHT;
}

/** Whether a square that reaches so far each way from this point has any part on the page. */
export function reachesPage(x: number, y: number, reach: number): boolean {
  return x >= -reach && y >= -reach && x < PAGE_WIDTH + reach && y < PAGE_HEIGHT + reach;
}
