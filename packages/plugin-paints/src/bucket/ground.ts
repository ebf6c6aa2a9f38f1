import { CellIterator, type Marks, SPOTS_ACROSS, spotInCell } from '@splodge/plugin-paper';
import { WALL } from './rooms';

export const MEDIUM = 'poured-paint';

/** What the bucket was tapped on. Colours are 0xrrggbb. */
export interface Ground {
  readonly colour: number;
  /** The colour of its coat, or −1 if it has none. */
  readonly coat: number;
}

/** Cells round the tap that are sampled. A thin line under the finger is then outvoted by the paper. */
const SAMPLED = 3.5;
/** Colours are alike if no channel differs by more. Paint is mottled, so more is allowed on colour than on white. */
const ALIKE = { pale: 36, coloured: 52 };
/** A coat that covers less than this, out of 255, is only a trace. */
const TRACE = 24;
/** So much of a coat or a printed line is a wall, even if it is white on white. */
const SOLID = 0.25;

export function gapBetween(a: number, b: number): number {
  return Math.max(
    Math.abs(((a >> 16) & 255) - ((b >> 16) & 255)),
    Math.abs(((a >> 8) & 255) - ((b >> 8) & 255)),
    Math.abs((a & 255) - (b & 255)),
  );
}

function medianOf(colours: readonly number[]): number {
  const middle = (shift: number): number =>
    colours.map((colour) => (colour >> shift) & 255).sort((a, b) => a - b)[colours.length >> 1] <<
    shift;
  return middle(16) | middle(8) | middle(0);
}

export function groundAt(marks: Marks, x: number, y: number): Ground {
  const [under, shown] = [new CellIterator(), new Int32Array(4)];
  const colours: number[] = [];
  const coats: number[] = [];
  for (under.disc(x, y, SAMPLED); under.next(); ) {
    marks.coloursOn(under.cell, shown);
    colours.push(...shown);
    for (let n = 0; n < 4; n++) {
      const coat = marks.coatAt(spotInCell(under.cell, n));
      if (coat >>> 24 >= TRACE) coats.push(coat);
    }
  }
  return {
    colour: medianOf(colours),
    coat: 2 * coats.length > colours.length ? medianOf(coats) : -1,
  };
}

/** Whether a cell has a line on it. Watercolour, a photo or another pour has none. */
export function hasLine(marks: Marks, cell: number): boolean {
  for (let n = 0; n < 4; n++) {
    const spot = spotInCell(cell, n);
    if (marks.lineAt(spot) + marks.inkAt(spot) > 0) return true;
    if ((marks.mediumAt(spot)?.id ?? MEDIUM) !== MEDIUM) return true;
  }
  return false;
}

/** Returns a function that gives a cell's sort of `WALL` if any of it is something other than the ground, or else 0. */
export function wallFinder(marks: Marks, ground: Ground): (cell: number) => number {
  const shown = new Int32Array(4);
  const alike = gapBetween(ground.colour, 0xffffff) < 32 ? ALIKE.pale : ALIKE.coloured;
  const isWall = (spot: number, colour: number): boolean => {
    if (colour === ground.colour || gapBetween(colour, ground.colour) <= alike)
      return ground.coat < 0 && marks.coatAt(spot) >>> 24 > 255 * SOLID;
    const coat = marks.coatAt(spot);
    const cover = coat >>> 24;
    // Paper shows through crayon and chalk, and those specks are no walls.
    const isSpeck =
      ground.coat >= 0 && cover >= TRACE && cover < 255 && gapBetween(coat, ground.coat) <= alike;
    return !isSpeck || marks.inkAt(spot) !== 0;
  };
  const printed = marks.linesAreUnbroken() ? WALL.unbroken : WALL.drawn;
  return (cell) => {
    const first = spotInCell(cell, 0);
    const below = first + SPOTS_ACROSS;
    const upper = Math.max(marks.lineAt(first), marks.lineAt(first + 1));
    if (Math.max(upper, marks.lineAt(below), marks.lineAt(below + 1)) > SOLID) return printed;
    marks.coloursOn(cell, shown);
    for (let n = 0; n < 4; n++)
      if (isWall((n < 2 ? first : below) + (n & 1), shown[n]))
        return hasLine(marks, cell) ? WALL.drawn : WALL.plain;
    return 0;
  };
}
