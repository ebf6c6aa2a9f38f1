import { cos, sin, type Vec3 } from '@splodge/math';

export const PATCHES = 512;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** The middle of each patch on the unit sphere: a Fibonacci spiral, which gives all the same area. */
export const PATCH_MIDDLES: readonly Vec3[] = Array.from({ length: PATCHES }, (_, patch) => {
  const z = 1 - (2 * patch + 1) / PATCHES;
  const ring = Math.sqrt(1 - z * z);
  return { x: ring * cos(patch * GOLDEN_ANGLE), y: ring * sin(patch * GOLDEN_ANGLE), z };
});

/** Squares along the side of the table that finds a patch: about eighteen for each. */
const SIDE = 96;
/** The spiral runs down the sphere, so the nearest patch is within this many of the one at the same height. */
const NEIGHBOURHOOD = 34;

function nearestPatch(x: number, y: number, z: number): number {
  const level = Math.floor(((1 - z / Math.sqrt(x * x + y * y + z * z)) * PATCHES) / 2);
  const last = Math.min(PATCHES - 1, level + NEIGHBOURHOOD);
  let nearest = 0;
  let most = -1;
  for (let patch = Math.max(0, level - NEIGHBOURHOOD); patch <= last; patch++) {
    const middle = PATCH_MIDDLES[patch];
    const alike = middle.x * x + middle.y * y + middle.z * z;
    if (alike > most) [nearest, most] = [patch, alike];
  }
  return nearest;
}

/** The sphere as an octahedron, opened flat: the lower half folds out into the corners. */
function fold(along: number, other: number): number {
  return along < 0 ? Math.abs(other) - 1 : 1 - Math.abs(other);
}

const TABLE = Uint16Array.from({ length: SIDE * SIDE }, (_, at) => {
  const u = (2 * (at % SIDE) + 1) / SIDE - 1;
  const v = (2 * Math.floor(at / SIDE) + 1) / SIDE - 1;
  const z = 1 - Math.abs(u) - Math.abs(v);
  return z < 0 ? nearestPatch(fold(u, v), fold(v, u), z) : nearestPatch(u, v, z);
});

function squareOf(along: number): number {
  return Math.min(SIDE - 1, Math.floor(((along + 1) * SIDE) / 2));
}

/** The patch in a direction of the ball's own frame. */
export function patchAt({ x, y, z }: Vec3): number {
  const size = Math.abs(x) + Math.abs(y) + Math.abs(z);
  const u = x / size;
  const v = y / size;
  return z < 0
    ? TABLE[squareOf(fold(v, u)) * SIDE + squareOf(fold(u, v))]
    : TABLE[squareOf(v) * SIDE + squareOf(u)];
}

/** Cells² of skin in one patch. */
export function patchArea(radius: number): number {
  return (4 * Math.PI * radius * radius) / PATCHES;
}
