import { clamp, cos, distanceToSegment, hypot, sin } from '@splodge/math';
import { CellIterator } from '@splodge/plugin-paper';

/** A round pad, or a toe if it has a second end. In radii of the foot: x is ahead and y to the right. */
export interface Pad {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly to?: readonly [number, number];
}

export type PrintShape = readonly Pad[];

function mirrored(...pads: Pad[]): Pad[] {
  return pads.flatMap((pad) => [pad, { ...pad, y: -pad.y, to: pad.to && [pad.to[0], -pad.to[1]] }]);
}

/** A heart-shaped heel and four toes. */
export const PAW_PRINT: PrintShape = [
  { x: -0.25, y: 0, radius: 0.36 },
  ...mirrored(
    { x: -0.5, y: 0.24, radius: 0.29 },
    { x: 0.62, y: 0.29, radius: 0.2 },
    { x: 0.2, y: 0.73, radius: 0.19 },
  ),
];

/** Four dots ahead of a paw's toes. */
export const CLAWS: PrintShape = mirrored(
  { x: 1.13, y: 0.36, radius: 0.08 },
  { x: 0.67, y: 0.96, radius: 0.08 },
);

/** How far the furthest pad reaches from the middle of its foot, in radii. */
function reachOf(shape: PrintShape): number {
  let reach = 0;
  for (let i = 0; i < shape.length; i++) {
    const { x, y, to, radius } = shape[i];
    reach = Math.max(reach, radius + Math.max(hypot(x, y), to ? hypot(to[0], to[1]) : 0));
  }
  return reach;
}

/** Where a foot is, and the way that it points. */
export interface Footfall {
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  readonly owner: number;
  /** Its claws are out, and print too. */
  readonly claws?: boolean;
}

function coverBy(shape: PrintShape, radius: number, ahead: number, aside: number): number {
  let cover = 0;
  for (let i = 0; i < shape.length; i++) {
    const { x, y, to, radius: size } = shape[i];
    const distance = to
      ? distanceToSegment(ahead, aside, x, y, to[0], to[1])
      : hypot(ahead - x, aside - y);
    cover = Math.max(cover, Math.max(0.5, radius * size) + 0.5 - radius * distance);
  }
  return clamp(cover, 0, 1);
}

/** The cells under one footfall, and how much of each it covers. It is filled afresh for each. */
export class Sole {
  readonly cells: number[] = [];
  readonly covers: number[] = [];
  count = 0;
  total = 0;
  private readonly under = new CellIterator();

  measure(shape: PrintShape, radius: number, { x, y, angle, claws }: Footfall): this {
    const c = cos(angle) / radius;
    const s = sin(angle) / radius;
    const { under } = this;
    this.count = this.total = 0;
    // The smallest pad covers half a cell more than its size.
    for (
      under.disc(x, y, radius * Math.max(reachOf(shape), claws ? reachOf(CLAWS) : 0) + 0.5);
      under.next();
    ) {
      const ahead = under.dx * c + under.dy * s;
      const aside = under.dy * c - under.dx * s;
      const cover = Math.max(
        coverBy(shape, radius, ahead, aside),
        claws ? coverBy(CLAWS, radius, ahead, aside) : 0,
      );
      if (cover === 0) continue;
      this.cells[this.count] = under.cell;
      this.covers[this.count++] = cover;
      this.total += cover;
    }
    return this;
  }
}
