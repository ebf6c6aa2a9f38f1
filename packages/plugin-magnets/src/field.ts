import { atan2, type Vec2 } from '@splodge/math';

/** Lines that leave each pole. Tuned by eye. */
const LINES = 56;

/** The field at a point, and where the point lies among its lines. */
export interface FieldPoint {
  /** The field, in 1/cells: the sum of ±r/|r|² over the poles. */
  x: number;
  y: number;
  /** From the nearest line, as a share of the spacing between lines: −½ to ½, rising to the field's right. */
  offLine: number;
}

/**
 * The field of some poles, north and south by turns, in the plane of the paper. Its lines are the
 * contours of ψ = Σ ±θ, where θ is the bearing from a pole. That sum is the angle of one complex product.
 */
export function fieldAt(poles: readonly Vec2[], x: number, y: number, out: FieldPoint): FieldPoint {
  let real = 1;
  let imaginary = 0;
  out.x = out.y = 0;
  for (let at = 0; at < poles.length; at++) {
    const sign = at % 2 === 0 ? 1 : -1;
    const dx = x - poles[at].x;
    const dy = y - poles[at].y;
    const squared = Math.max(1, dx * dx + dy * dy);
    out.x += (sign * dx) / squared;
    out.y += (sign * dy) / squared;
    // Scaled as it goes, so that many poles cannot overflow it.
    const scale = 1 / Math.sqrt(squared);
    const next = (real * dx - imaginary * sign * dy) * scale;
    imaginary = (real * sign * dy + imaginary * dx) * scale;
    real = next;
  }
  const line = (LINES * atan2(imaginary, real)) / (2 * Math.PI);
  out.offLine = line - Math.round(line);
  return out;
}

/** Cells from one line to the next, where the field is so strong. */
export function spacingOfLines(strength: number): number {
  return (2 * Math.PI) / (LINES * strength);
}
