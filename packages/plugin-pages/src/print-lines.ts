import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import {
  CellIterator,
  type Printed,
  SPOTS_ACROSS,
  SPOTS_DOWN,
  SPOTS_PER_CELL,
} from '@splodge/plugin-paper';
import type { Outline, Point } from './path';

/** Cells. */
const LINE_WIDTH = 2.4;

/** A quarter turn against the page's own, and small enough to fit across an upright window. */
function upright([x, y]: Point): Point {
  const scale = PAGE_HEIGHT / PAGE_WIDTH;
  return [PAGE_WIDTH / 2 + scale * (y - PAGE_HEIGHT / 2), PAGE_HEIGHT - scale * x];
}

/** Gives every spot inside a polygon this share of line. Its ragged rim goes under the outline. */
function fill(printed: Printed, points: readonly Point[], share: number): void {
  const crossings = new Map<number, number[]>();
  for (let at = 1; at < points.length; at++) {
    const [[x0, y0], [x1, y1]] = [points[at - 1], points[at]];
    const end = Math.min(SPOTS_DOWN, Math.round(Math.max(y0, y1)));
    for (let row = Math.max(0, Math.round(Math.min(y0, y1))); row < end; row++) {
      const x = x0 + ((x1 - x0) * (row + 0.5 - y0)) / (y1 - y0);
      crossings.set(row, [...(crossings.get(row) ?? []), Math.round(x)]);
    }
  }
  for (const [row, columns] of crossings) {
    columns.sort((a, b) => a - b);
    for (let at = 0; at < columns.length; at += 2) {
      const end = Math.min(SPOTS_ACROSS, columns[at + 1]);
      for (let column = Math.max(0, columns[at]); column < end; column++)
        printed.printLine(row * SPOTS_ACROSS + column, share);
    }
  }
}

/** Prints a drawing from the back to the front, in place of any lines that the page had. */
export function printLines(
  printed: Printed,
  outlines: readonly Outline[],
  isTurned: boolean,
): void {
  const spots = new CellIterator(SPOTS_PER_CELL);
  const radius = (SPOTS_PER_CELL * LINE_WIDTH) / 2;
  for (let spot = 0; spot < SPOTS_ACROSS * SPOTS_DOWN; spot++) printed.printLine(spot, 0);
  printed.setLinesUnbroken(true);
  for (const outline of outlines) {
    const points = (isTurned ? outline.points.map(upright) : outline.points).map(
      ([x, y]): Point => [SPOTS_PER_CELL * x, SPOTS_PER_CELL * y],
    );
    if (outline.inside !== 'open') fill(printed, points, outline.inside === 'solid' ? 1 : 0);
    for (let at = 1; at < points.length; at++) {
      for (spots.stroke(...points[at - 1], ...points[at], radius); spots.next(); )
        printed.printLine(spots.cell, Math.max(spots.weight, printed.lineAt(spots.cell)));
    }
  }
}
