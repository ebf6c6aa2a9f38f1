import { clamp, hypot, type Vec2 } from '@splodge/math';
import { type CutOuts, type Piece, TEXELS_PER_CELL } from '@splodge/plugin-cut-outs';
import { distanceTo, widen } from '../grid';
import { type Gait, type Rig, rigOf } from './rig';
import { flagsOf, type Silhouette, silhouetteOf } from './silhouette';

/** What the simulation keeps of a doodle's shape. It is plain data, and places are in cells from the piece's middle. */
export interface Build {
  readonly piece: Piece;
  readonly silhouette: Silhouette;
  readonly gait: Gait;
  readonly forwards: number;
  readonly eyes: Vec2;
  readonly eyeRadius: number;
  /** The size at which it goes about, against the size that it was drawn at. */
  readonly scale: number;
  readonly width: number;
  readonly height: number;
  readonly feet: readonly Vec2[];
  readonly legLength: number;
  /** They cover it. */
  readonly discs: readonly (Vec2 & { radius: number })[];
}

/** Cells. A longer drawing shrinks as it wakes, keeping this share of the excess, so that it has room to run. */
const ROOMY = { longest: 140, kept: 0.2 };
/** A shorter one grows to this many cells, or it would be hidden by its eyes. */
const SMALLEST = 30;
/** Cells from the tap within which the eyes find a better place. */
const SETTLING = 11;
const MOST_FEET = 4;

/** `tap` is in the piece's texels. */
export function buildOf(atlas: CutOuts['atlas'], piece: Piece, tap: Readonly<Vec2>): Build {
  const silhouette = silhouetteOf(atlas, piece);
  const cells = silhouette.pitch / TEXELS_PER_CELL;
  const { depth, ...eyes } = seatEyes(
    silhouette,
    tap.x / silhouette.pitch,
    tap.y / silhouette.pitch,
  );
  const rig = rigOf(silhouette, eyes);
  const { gait, forwards, box, legs } = rig;
  const place = ({ x, y }: Readonly<Vec2>): Vec2 => ({
    x: cells * x - piece.width / (2 * TEXELS_PER_CELL),
    y: cells * y - piece.height / (2 * TEXELS_PER_CELL),
  });
  const [width, height] = [cells * (box.right - box.left), cells * (box.bottom - box.top)];
  const longest = Math.max(width, height);
  const scale =
    clamp(longest, SMALLEST, ROOMY.longest + ROOMY.kept * Math.max(0, longest - ROOMY.longest)) /
    longest;
  const underside = [0.35, 0.65].map((share) => ({
    x: box.left + share * (box.right - box.left),
    y: box.bottom - 1,
  }));
  const tips = legs.length > 0 ? legs.map(({ tip }) => tip) : underside;
  // biome-ignore format: one row for each part of the record
  return {
    piece, silhouette, gait, forwards, scale, width, height,
    eyes: place(eyes),
    eyeRadius: clamp(0.055 * longest * scale + 0.14 * depth * cells * scale, 4.6, 11) / scale,
    feet: tips.slice(0, MOST_FEET).map(place),
    legLength: legs.reduce((sum, { from, to }) => sum + (cells * (to - from + 1)) / legs.length, 0),
    discs: discsOf(rig).map((disc) => ({ radius: cells * disc.radius, ...place(disc) })),
  };
}

/** A tap lands on a line, so the eyes slide a little way in from it, to where there is most room. */
function seatEyes(silhouette: Silhouette, x: number, y: number): Vec2 & { depth: number } {
  const { columns, pitch } = silhouette;
  const depths = distanceTo(flagsOf(silhouette), columns, false);
  const reach = (SETTLING * TEXELS_PER_CELL) / pitch;
  let [best, most] = [{ x, y, depth: 0 }, Number.NEGATIVE_INFINITY];
  for (const [at, depth] of depths.entries()) {
    const here = { x: (at % columns) + 0.5, y: Math.floor(at / columns) + 0.5, depth };
    const far = hypot(here.x - x, here.y - y);
    const worth = Math.min(depth, reach + 1) - 0.4 * far - Math.max(0, far - reach);
    if (depth > 0 && worth > most) [best, most] = [here, worth];
  }
  return best;
}

/** One round what there is of it in each ninth of its box. */
function discsOf({ solid, columns, box }: Rig): (Vec2 & { radius: number })[] {
  const ninths = Array.from({ length: 9 }, () => ({
    left: 1e6,
    top: 1e6,
    right: 0,
    bottom: 0,
    count: 0,
  }));
  for (let at = solid.indexOf(1); at >= 0; at = solid.indexOf(1, at + 1)) {
    const x = at % columns;
    const y = Math.floor(at / columns);
    const across = (x - box.left) / (box.right - box.left);
    const down = (y - box.top) / (box.bottom - box.top);
    widen(ninths[3 * Math.floor(3 * down) + Math.floor(3 * across)], x, y);
  }
  return ninths
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .map(({ left, top, right, bottom }) => ({
      x: (left + right) / 2,
      y: (top + bottom) / 2,
      radius: hypot(right - left, bottom - top) / 2,
    }));
}
