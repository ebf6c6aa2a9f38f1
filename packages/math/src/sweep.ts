import { cos, sin } from './trigonometry';

/** A line across a heading, such as where a wheel touches the ground. (x, y) is its middle. */
export interface Axle {
  x: number;
  y: number;
  /** The way that it faces. The line lies square to this. */
  angle: number;
}

/** `across` is how far to the right of the line's middle the cell was met, and `share` how far through the move. */
export type CrossedCell = (column: number, row: number, across: number, share: number) => void;

/**
 * Visits each cell of a grid whose middle a moving line passes over. Moves that follow on from each
 * other visit a cell once, however the path is cut up.
 */
export function crossCells(
  from: Readonly<Axle>,
  to: Readonly<Axle>,
  halfWidth: number,
  columns: number,
  rows: number,
  visit: CrossedCell,
): void {
  const fromX = cos(from.angle);
  const fromY = sin(from.angle);
  const toX = cos(to.angle);
  const toY = sin(to.angle);
  const reachX = 1 + halfWidth * Math.max(Math.abs(fromY), Math.abs(toY));
  const reachY = 1 + halfWidth * Math.max(Math.abs(fromX), Math.abs(toX));
  const left = Math.max(0, Math.floor(Math.min(from.x, to.x) - reachX));
  const right = Math.min(columns, Math.max(from.x, to.x) + reachX);
  const top = Math.max(0, Math.floor(Math.min(from.y, to.y) - reachY));
  const bottom = Math.min(rows, Math.max(from.y, to.y) + reachY);
  for (let row = top; row < bottom; row++) {
    const y = row + 0.5;
    for (let column = left; column < right; column++) {
      const x = column + 0.5;
      const before = (x - from.x) * fromX + (y - from.y) * fromY;
      const after = (x - to.x) * toX + (y - to.y) * toY;
      if (before > 0 === after > 0) continue;
      const share = before / (before - after);
      const across =
        (1 - share) * ((y - from.y) * fromX - (x - from.x) * fromY) +
        share * ((y - to.y) * toX - (x - to.x) * toY);
      if (Math.abs(across) < halfWidth) visit(column, row, across, share);
    }
  }
}
