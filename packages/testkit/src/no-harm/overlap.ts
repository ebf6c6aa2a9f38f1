import { type Outline, STROKE_SIZE } from '@splodge/math';

/** Cells between the points of a stroke that are tried. */
const SPACING = 2;

/** How far a point is outside one stroke of an outline. */
function gapTo({ strokes }: Outline, at: number, x: number, y: number): number {
  const [dx, dy] = [strokes[at + 2] - strokes[at], strokes[at + 3] - strokes[at + 1]];
  const [px, py] = [x - strokes[at], y - strokes[at + 1]];
  const along = Math.max(0, Math.min(1, (px * dx + py * dy) / (dx * dx + dy * dy || 1)));
  return Math.hypot(px - along * dx, py - along * dy) - strokes[at + 4];
}

/** It walks along one outline, which is not how the rule measures, so that each checks the other. */
export function overlap(a: Outline, b: Outline): boolean {
  if (a.left > b.right || a.right < b.left || a.top > b.bottom || a.bottom < b.top) return false;
  for (let i = 0; i < a.length; i += STROKE_SIZE) {
    const [x, y, toX, toY, radius] = a.strokes.slice(i, i + STROKE_SIZE);
    const length = Math.hypot(toX - x, toY - y);
    for (let j = 0; j < b.length; j += STROKE_SIZE) {
      // No point nearer than the gap can be inside, so it strides that far.
      for (let along = 0; ; ) {
        const share = length > 0 ? along / length : 0;
        const gap = gapTo(b, j, x + share * (toX - x), y + share * (toY - y)) - radius;
        if (gap < 0) return true;
        if (along >= length) break;
        along = Math.min(length, along + Math.max(SPACING, gap));
      }
    }
  }
  return false;
}
