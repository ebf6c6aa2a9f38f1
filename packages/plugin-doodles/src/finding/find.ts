import { cellIndex } from '@splodge/kernel';
import { clamp } from '@splodge/math';
import type { Paper } from '@splodge/plugin-paper';
import { type Box, between, boxOf, distanceTo, holesIn, nearestSet } from '../grid';
import { cutLoose, gather, LOOSE, TIGHT } from './gather';
import { COLUMNS, isAlike, PART, ROWS, SQUARE, type Survey, survey } from './survey';

/** A drawing on the page, and how to take it off without a hole in its background. It is plain data. */
export interface Drawing {
  /** For each square of the page: 0 if it is no part of it, or else `FINE` or `BROAD`. */
  readonly squares: Uint8Array;
  readonly box: Box;
  /** For each square: `MEND` flags, and above them a cell of the background beside it. With no background it is empty. */
  readonly mends: Int32Array;
}

/** A square has only fine marks, which may miss some of its cells, or it has paint or print. */
export const [FINE, BROAD] = [1, 2];
export const MEND = { keepsWash: 1, copiesWash: 2, copiesCoat: 4, bits: 3 } as const;

/** Squares. A smaller drawing is a speck, which no eyes would fit on. */
const SMALLEST = 5;
/** Squares from a drawing at which its surroundings are read. */
const AROUND = { from: 3, to: 6 };

/** The drawing at a point, if there is one. */
export function findDrawing(
  paper: Paper,
  x: number,
  y: number,
  isTurned: boolean,
): Drawing | undefined {
  const planes = survey(paper);
  const tap =
    clamp(Math.floor(y / SQUARE), 0, ROWS - 1) * COLUMNS +
    clamp(Math.floor(x / SQUARE), 0, COLUMNS - 1);
  const { coat, ink, print, wash } = planes;
  const dry = [coat, ink, print].map(({ parts }) => parts);

  const lines = wash.parts.some(Boolean) ? gather(drawn(dry, PART.sprawl), tap, LOOSE) : undefined;
  const isOnWash = lines !== undefined && liesOnWash(lines, planes);
  const squares = isOnWash ? lines : choose([...dry, wash.parts], tap, isTurned);
  if (!squares) return undefined;
  const box = boxOf(squares, COLUMNS);
  if (Math.max(box.right - box.left, box.bottom - box.top) < SMALLEST) return undefined;
  const hasFigure = (at: number): boolean =>
    wash.parts[at] === PART.drawing || dry.some((parts) => parts[at] !== 0);
  // Paint that sprawls is only scenery, unless there is nothing else.
  const isAllSprawl = !squares.some((flag, at) => flag && hasFigure(at));
  for (let at = 0; at < squares.length; at++)
    if (squares[at] && (isAllSprawl || wash.parts[at] === PART.drawing || print.parts[at] !== 0))
      squares[at] = BROAD;
  return { squares, box, mends: mendsOf(squares, planes, isOnWash) };
}

/** Each try takes less of a crowded page than the one before. */
function choose(
  planes: readonly Uint8Array[],
  tap: number,
  isTurned: boolean,
): Uint8Array | undefined {
  const marked = drawn(planes, PART.sprawl);
  if (!marked.includes(1)) return undefined;
  const whole = gather(marked, tap, LOOSE);
  const box = whole && boxOf(whole, COLUMNS);
  // What reaches right across the screen has scenery on it.
  if (box && (isTurned ? (box.bottom - box.top) / ROWS : (box.right - box.left) / COLUMNS) < 0.95)
    return whole;
  const compact = drawn(planes, PART.drawing);
  return (
    cutLoose(marked, tap) ?? whole ?? gather(compact, tap, LOOSE) ?? gather(compact, tap, TIGHT)
  );
}

/** Flags the squares in which any plane has a part from `drawing` up to `most`. */
function drawn(planes: readonly Uint8Array[], most: number): Uint8Array {
  const flags = new Uint8Array(COLUMNS * ROWS);
  for (const parts of planes)
    for (let at = 0; at < flags.length; at++)
      if (parts[at] !== 0 && parts[at] <= most) flags[at] = 1;
  return flags;
}

/** The squares that are further than `from` from a drawing, and outside it. */
function surroundingsOf(squares: Uint8Array, to?: number): Uint8Array {
  const far = distanceTo(squares, COLUMNS);
  const inside = holesIn(between(far, 0, AROUND.from), COLUMNS);
  const around = between(far, AROUND.from + 0.01, to);
  for (let at = 0; at < around.length; at++) if (inside[at]) around[at] = 0;
  return around;
}

/** Whether some lines are a figure with a wash all round it, and not just the face of a painted one. */
function liesOnWash(lines: Uint8Array, { wash }: Survey): boolean {
  const around = surroundingsOf(lines, AROUND.to);
  const shareOf = (least: number): number =>
    boxOf(
      around.map((flag, at) => (flag && wash.parts[at] >= least ? 1 : 0)),
      COLUMNS,
    ).count / boxOf(around, COLUMNS).count;
  const { left, top, right, bottom } = boxOf(lines, COLUMNS);
  const holes = boxOf(holesIn(between(distanceTo(lines, COLUMNS), 0, 2), COLUMNS), COLUMNS).count;
  const isFigure = holes > 100 || Math.max(right - left, bottom - top) > 45;
  return shareOf(PART.sprawl) > 0.5 || (isFigure && shareOf(PART.drawing) > 0.8);
}

function mendsOf(squares: Uint8Array, { coat, wash }: Survey, isOnWash: boolean): Int32Array {
  const hasBackground =
    isOnWash || [coat, wash].some(({ parts }) => parts.includes(PART.background));
  if (!hasBackground) return new Int32Array(0);
  return nearestSet(surroundingsOf(squares), COLUMNS).map((nearest, square) => {
    if (nearest === square) return wash.parts[square] ? MEND.keepsWash : 0;
    const like = Math.max(0, nearest);
    const isWashed = wash.parts[like] === PART.background || (isOnWash && wash.parts[like] !== 0);
    const keeps =
      wash.parts[square] === PART.background ||
      (isWashed && isAlike(wash.hues[square], wash.hues[like]));
    return (
      (cellIndex(SQUARE * (like % COLUMNS), SQUARE * Math.floor(like / COLUMNS)) << MEND.bits) |
      (keeps ? MEND.keepsWash : isWashed ? MEND.copiesWash : 0) |
      (coat.parts[like] === PART.background ? MEND.copiesCoat : 0)
    );
  });
}
