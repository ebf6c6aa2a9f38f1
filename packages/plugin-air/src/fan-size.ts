/** Cells, for a place on the size slider. */
export function fanRadius(size: number): number {
  return 18 + 20 * size;
}
