// The mesh of one doodle, and which limb carries each part of it. Lengths are in squares of its silhouette.
import { clamp, smoothstep } from '@splodge/math';
import { between, distanceTo, nearestSet } from '../grid';
import type { Limb } from '../shape/limbs';
import { type Rig, widthOf } from '../shape/rig';

/** A limb, as it swings. */
export interface Bone {
  readonly limb: Limb;
  readonly parent: Bone | undefined;
  readonly length: number;
  /** Radians that it may turn before it would fold over itself. */
  readonly range: number;
  /** Its place among the legs, or −1. */
  readonly leg: number;
}

export interface Skin {
  readonly rig: Rig;
  /** The squares that are drawn, and for each its bone and how much it follows that, from 0 at the root to 1. */
  readonly squares: Int32Array;
  readonly bones: readonly (Bone | undefined)[];
  readonly weights: Float32Array;
  /** For each square its four vertices, and for each vertex its x and y and how many squares share it. */
  readonly corners: Uint32Array;
  readonly rest: Float32Array;
  readonly sharers: Uint8Array;
  readonly indices: Uint32Array;
}

/** Squares round the silhouette that the mesh covers too, for its edge and its shadow. */
const RIM = 2.3;

export function skinOf(rig: Rig): Skin {
  const { solid, columns, far } = rig;
  const boneAt: (Bone | undefined)[] = [];
  const boneOf = new Map<Limb | undefined, Bone>();
  let weightAt = new Float32Array(solid.length);
  for (const limb of rig.limbs) {
    const length = limb.to - limb.from + 1;
    const leg = rig.legs.indexOf(limb);
    // A leg bends near the hip, and anything else all along.
    const bend = leg < 0 ? length : clamp(2 * widthOf(limb), 0.6 * length, length);
    const range =
      (limb.children.length > 0 ? 0.12 : 1) * Math.min(0.6, (0.4 * bend) / widthOf(limb));
    const bone = { limb, parent: boneOf.get(limb.parent), length, range, leg };
    boneOf.set(limb, bone);
    for (const at of limb.squares) {
      boneAt[at] = bone;
      weightAt[at] = smoothstep((far[at] - limb.from + 0.5) / bend);
    }
  }

  const owners = nearestSet(solid, columns);
  const covered = between(distanceTo(solid, columns), 0, RIM);
  const squares = Int32Array.from([...covered.keys()].filter((at) => covered[at]));
  // Distances go in steps, which would put kinks in a line.
  for (let pass = 0; pass < 3; pass++) {
    const before = weightAt;
    weightAt = before.map((_, at) => {
      const near = [at, at - 1, at + 1, at - columns, at + columns].filter(
        (other) => boneAt[owners[other]] === boneAt[owners[at]] && covered[other],
      );
      return near.reduce(
        (sum, other) => sum + before[pass === 0 ? owners[other] : other] / near.length,
        0,
      );
    });
  }

  const vertices = new Map<number, number>();
  const corners = Uint32Array.from({ length: 4 * squares.length }, (_, n) => {
    const at = squares[n >> 2];
    const key = at + Math.floor(at / columns) + (n & 1) + (n & 2 ? columns + 1 : 0);
    if (!vertices.has(key)) vertices.set(key, vertices.size);
    return vertices.get(key) ?? 0;
  });
  const sharers = new Uint8Array(vertices.size);
  for (const vertex of corners) sharers[vertex]++;
  return {
    rig,
    squares,
    bones: Array.from(squares, (at) => boneAt[owners[at]]),
    weights: Float32Array.from(squares, (at) => weightAt[at]),
    corners,
    rest: Float32Array.from(
      [...vertices.keys()].flatMap((key) => [key % (columns + 1), Math.floor(key / (columns + 1))]),
    ),
    sharers,
    indices: Uint32Array.from(
      { length: 6 * squares.length },
      (_, n) => corners[4 * Math.floor(n / 6) + [0, 1, 2, 1, 3, 2][n % 6]],
    ),
  };
}
