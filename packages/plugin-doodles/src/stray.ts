// The creature that turns up when there is no drawing to wake. Lengths are in texels.
import {
  clamp,
  type Dice,
  distanceToSegment,
  hypot,
  noise,
  speckle,
  type Vec2,
} from '@splodge/math';
import { type CutOuts, MARGIN, type Piece } from '@splodge/plugin-cut-outs';

/** Its picture fits in a square of this side. */
export const STRAY_SIDE = 136;

interface Sort {
  /** Round-ended strokes, each x, y, toX, toY and radius, from the square's middle. */
  readonly strokes: readonly (readonly number[])[];
  readonly eyes: Vec2;
}

// biome-ignore format: a table
const SORTS: readonly Sort[] = [
  { eyes: { x: 0, y: -24 }, strokes: [[0, -16, 0, -8, 34], [-15, 15, -20, 58, 6], [15, 15, 20, 58, 6], [-30, -8, -58, -24, 5], [30, -8, 58, -24, 5], [-14, -44, -22, -60, 4], [14, -44, 22, -60, 4]] },
  { eyes: { x: 0, y: -8 }, strokes: [[-8, 8, 8, 8, 40], [-20, -22, -28, -52, 9], [20, -22, 28, -52, 9]] },
  { eyes: { x: 36, y: -30 }, strokes: [[-26, 0, 18, 0, 22], [36, -22, 38, -22, 24], [-34, 10, -38, 52, 5], [-14, 10, -16, 52, 5], [8, 10, 8, 52, 5], [26, 10, 32, 52, 5], [-44, -8, -60, -36, 4]] },
];
const CRAYONS = [0xf58a2e, 0xfcd03b, 0x6cc47a, 0x66a8ec, 0xb482d6, 0xf484b0];
const [OUTLINE, PAPER] = [0x3a3047, 0xf9f6ee];

/** Draws one on a new piece. It is coloured with `patch`, a square of 0xrrggbb, or else with a crayon. */
export function drawStray(
  cutOuts: CutOuts,
  dice: Dice,
  patch?: Uint32Array,
): { piece: Piece; eyes: Vec2 } | undefined {
  const side = STRAY_SIDE + 2 * MARGIN;
  const piece = cutOuts.allot(side, side);
  if (!piece) return undefined;
  const { strokes, eyes } = SORTS[dice.below(SORTS.length)];
  const [crayon, seed] = [CRAYONS[dice.below(CRAYONS.length)], dice.below(1000)];
  for (let at = 0; at < STRAY_SIDE * STRAY_SIDE; at++) {
    const column = at % STRAY_SIDE;
    const row = Math.floor(at / STRAY_SIDE);
    const x = column - STRAY_SIDE / 2;
    const y = row - STRAY_SIDE / 2;
    let gap = STRAY_SIDE;
    for (const stroke of strokes)
      gap = Math.min(
        gap,
        distanceToSegment(x, y, stroke[0], stroke[1], stroke[2], stroke[3]) - stroke[4],
      );
    if (gap > 5) continue;
    gap += 3 * noise(x / 14, y / 14, seed) - 1.5;
    const smile = y > eyes.y + 14 ? Math.abs(hypot(x - eyes.x, y - eyes.y - 6) - 15) : 9;
    const isGrain = speckle(x, y, seed) < 0.3 * noise((x + y) / 3, (x - y) / 20, seed);
    let colour = patch?.[at] ?? (isGrain ? PAPER : crayon);
    if (gap > 1) colour = PAPER;
    else if (gap > -1.6 || smile < 1.3) colour = OUTLINE;
    if (gap < 3.5)
      cutOuts.atlas.write(piece, MARGIN + column, MARGIN + row, colour, clamp(3.5 - gap, 0, 1));
  }
  return { piece, eyes: { x: side / 2 + eyes.x, y: side / 2 + eyes.y } };
}
