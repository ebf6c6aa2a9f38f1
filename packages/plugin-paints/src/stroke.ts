import type { Gesture } from '@splodge/kernel';
import { distanceToSegment, hypot, lerp } from '@splodge/math';

/** A short straight piece of a stroke. The record is reused. */
export interface Piece {
  fromX: number;
  fromY: number;
  x: number;
  y: number;
  length: number;
  /** The radius that is already marked round its start, as a share of the radius now. 0 is a fresh spot. */
  marked: number;
}

/** Where the tool's mark has got to. It trails the finger by half a move, which is what rounds the corners. */
export interface Stroke {
  x: number;
  y: number;
  /** Cells drawn so far. */
  drawn: number;
  /** Steps since the finger last moved. */
  rested: number;
  /** The force at which it last marked. */
  force: number;
}

/** A curve is drawn in pieces of at most this many cells. */
const PIECE = 3;
/** Cells by which a longer piece may stray from the curve. */
const STRAY = 0.05;

export function startStroke({ x, y, force }: Gesture): Stroke {
  return { x, y, drawn: 0, rested: 0, force };
}

/** Extends a stroke to (x, y) by a quadratic curve that bends towards (viaX, viaY). Where that is nearly straight, a piece may be as long as `longest`. */
export function curveTo(
  stroke: Stroke,
  viaX: number,
  viaY: number,
  x: number,
  y: number,
  longest: number,
  piece: Piece,
  draw: () => void,
): void {
  const { x: startX, y: startY } = stroke;
  const length = hypot(viaX - startX, viaY - startY) + hypot(x - viaX, y - viaY);
  // A curve that bulges by b strays by b/n² from n pieces. Uneven moves along a straight line are no bulge.
  const bulge = distanceToSegment(viaX, viaY, startX, startY, x, y) / 2;
  const enough = Math.max(length / Math.max(PIECE, longest), Math.sqrt(bulge / STRAY));
  const count = Math.ceil(Math.min(length / PIECE, enough));
  for (let n = 1; n <= count; n++) {
    const t = n / count;
    piece.fromX = stroke.x;
    piece.fromY = stroke.y;
    stroke.x = piece.x = n === count ? x : lerp(lerp(startX, viaX, t), lerp(viaX, x, t), t);
    stroke.y = piece.y = n === count ? y : lerp(lerp(startY, viaY, t), lerp(viaY, y, t), t);
    piece.length = hypot(piece.x - piece.fromX, piece.y - piece.fromY);
    stroke.drawn += piece.length;
    draw();
  }
}
