/** How the cards lie on each of the two pages that are open. */
export interface Spread {
  /** The pages are one above the other. */
  readonly isUpright: boolean;
  readonly columns: number;
  readonly rows: number;
  /** CSS px across one card's cell, which is 4 : 3. */
  readonly cell: number;
}

/** More cards than this on a page are too many to take in. */
const MOST = 6;
/** CSS px. A narrower card is hard to make out. */
const SMALLEST = 130;
/** CSS px of cover and margin round the cards of a page. */
const MARGIN = 26;

/** As many cards as stay easy to make out, in an open book of this size. */
export function spreadFor(width: number, height: number): Spread {
  const isUpright = height > width;
  const across = (isUpright ? width : width / 2) - MARGIN;
  const down = (isUpright ? height / 2 : height) - MARGIN;
  const spreads = [1, 2, 3]
    .flatMap((columns) => [1, 2, 3].map((rows) => ({ columns, rows })))
    .map((grid) => ({
      ...grid,
      isUpright,
      cell: Math.min(across / grid.columns, down / grid.rows / 0.75),
    }));
  const countOf = ({ columns, rows }: Spread): number => columns * rows;
  const [best] = spreads
    .filter((spread) => countOf(spread) <= MOST && spread.cell >= SMALLEST)
    .sort((a, b) => countOf(b) - countOf(a) || b.cell - a.cell);
  return best ?? spreads[0];
}
