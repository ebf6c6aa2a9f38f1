import { cellIndex } from '@splodge/kernel';
import { clamp } from '@splodge/math';
import { createStencil, type Stencil } from '@splodge/plugin-cut-outs';
import type { Paper } from '@splodge/plugin-paper';
import { between, boxOf, distanceTo, holesIn, include, joinedTo } from '../grid';
import { BROAD, type Drawing } from './find';
import { SQUARE, squareOf } from './survey';

/** Cells of paper that are left round its lines. */
const BORDER = 1.9;
/** An outline encloses what is behind a gap of twice these cells. */
const GAP = 5;
/** The same, for one that would otherwise enclose next to nothing. */
const WIDE_GAP = 16;

/** Its marks with a narrow border, and all that they enclose. */
export function stencilRound({ squares, box }: Drawing, paper: Paper): Stencil {
  const spare = Math.ceil(BORDER) + 1;
  const stencil = createStencil(
    SQUARE * box.left - spare,
    SQUARE * box.top - spare,
    SQUARE * box.right + spare,
    SQUARE * box.bottom + spare,
  );
  const { left, top, width, height, covers } = stencil;
  // There is room all round, so that the outside is joined up however thick the lines are made.
  const columns = width + 2 * WIDE_GAP;
  const marked = new Uint8Array(columns * (height + 2 * WIDE_GAP));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const cell = cellIndex(left + x, top + y);
      const square = squareOf(cell);
      if (!squares[square]) continue;
      if (squares[square] === BROAD || paper.marks.amountAt(cell) > 0.03)
        marked[(y + WIDE_GAP) * columns + x + WIDE_GAP] = 1;
    }
  }
  const far = distanceTo(include(marked, enclosedBy(marked, columns)), columns);
  const filled = holesIn(between(far, 0, BORDER), columns);
  for (let at = 0; at < covers.length; at++) {
    const own = (Math.floor(at / width) + WIDE_GAP) * columns + (at % width) + WIDE_GAP;
    const smooth =
      (2 * far[own] + far[own - 1] + far[own + 1] + far[own - columns] + far[own + columns]) / 6;
    covers[at] = filled[own] ? 255 : 255 * clamp(0.5 + (BORDER + 0.2 - smooth) / 1.4, 0, 1);
  }
  return stencil;
}

function enclosedBy(marked: Uint8Array, columns: number): Uint8Array {
  const far = distanceTo(marked, columns);
  const behind = (gap: number): Uint8Array => {
    // A shallow pocket is only a bend, or the fork of two legs.
    const pockets = joinedTo(
      holesIn(between(far, 0, gap), columns),
      columns,
      between(far, 1.25 * gap + 1.5),
    );
    return between(distanceTo(pockets, columns), 0, gap + 1);
  };
  const enclosed = behind(GAP);
  const isOpen = boxOf(enclosed, columns).count < 1.2 * boxOf(marked, columns).count;
  return isOpen ? include(enclosed, behind(WIDE_GAP)) : enclosed;
}
