// Finds limbs by how far each square is from the body, going through the drawing. Lengths are in squares.
import type { Vec2 } from '@splodge/math';

/** A part that sticks out, from where it leaves its parent to its tip or its fork. */
export interface Limb {
  squares: number[];
  children: Limb[];
  parent: Limb | undefined;
  /** How far from the body it starts and ends. */
  from: number;
  to: number;
  readonly root: Vec2;
  readonly tip: Vec2;
}

/** A shorter branch is only a bump. */
const SHORTEST = 2.8;
/** Forks that are shorter than this share of their limb are its toes or fingers. */
const TOES = 0.6;
/** A step across bare paper counts as so many, so that a loose part is measured from its nearest end. */
const ACROSS_GAPS = 4;

/** How far each square is from those in `from`, keeping to the drawing where it can. */
export function distancesThrough(
  solid: Uint8Array,
  columns: number,
  from: Uint8Array,
): Float64Array {
  const far = Float64Array.from(from, (flag) => (flag ? 0 : 1e6));
  for (let way = 1, isSettled = false, passes = 0; !isSettled || passes < 2; way = -way, passes++) {
    isSettled = true;
    for (let n = 0; n < far.length; n++) {
      const at = way > 0 ? n : far.length - 1 - n;
      const x = n % columns;
      const cost = solid[at] ? 1 : ACROSS_GAPS;
      let least = x > 0 ? far[at - way] + cost : far[at];
      if (n >= columns) {
        const above = at - way * columns;
        least = Math.min(least, far[above] + cost);
        if (x > 0) least = Math.min(least, far[above - way] + Math.SQRT2 * cost);
        if (x < columns - 1) least = Math.min(least, far[above + way] + Math.SQRT2 * cost);
      }
      if (least >= far[at]) continue;
      far[at] = least;
      isSettled = false;
    }
  }
  return far;
}

/** Works inwards from the tips. Where two branches meet, both end and their parent begins. */
export function limbsOf(solid: Uint8Array, columns: number, far: Float64Array): Limb[] {
  const order = [...far.keys()]
    .filter((at) => solid[at] && far[at] > 1)
    .sort((a, b) => far[b] - far[a] || a - b);
  const limbAt: (Limb | undefined)[] = [];
  const open = new Set<Limb>();
  const topOf = (limb: Limb): Limb => (limb.parent ? topOf(limb.parent) : limb);
  const absorb = (limb: Limb, other: Limb): void => {
    for (const at of other.squares) limbAt[at] = limb;
    limb.squares.push(...other.squares);
    for (const child of other.children) child.parent = limb;
    limb.children.push(...other.children);
  };

  for (const at of order) {
    const met = new Set<Limb>();
    for (let n = 0; n < 9; n++) {
      const x = (at % columns) + (n % 3) - 1;
      const other =
        x >= 0 && x < columns && limbAt[at + (n % 3) - 1 + (Math.floor(n / 3) - 1) * columns];
      if (other) met.add(topOf(other));
    }
    const longest = [...met].sort((a, b) => b.to - a.to);
    const real = longest.filter(
      (limb) => limb.children.length > 0 || limb.to - far[at] >= SHORTEST,
    );
    let limb = real.length > 1 ? undefined : (real[0] ?? longest[0]);
    if (!limb) {
      const tip = { x: (at % columns) + 0.5, y: Math.floor(at / columns) + 0.5 };
      limb = {
        squares: [],
        children: real,
        parent: undefined,
        from: 0,
        to: far[at],
        root: { ...tip },
        tip,
      };
      for (const child of real) child.parent = limb;
    }
    for (const other of longest) {
      open.delete(other);
      if (other !== limb && other.parent !== limb) absorb(limb, other);
    }
    open.add(limb);
    limb.squares.push(at);
    limb.from = far[at];
    limbAt[at] = limb;
  }

  const listed = (limb: Limb): Limb[] => {
    const below = limb.children.flatMap(listed);
    const furthest = below.reduce((best, other) => (other.to > best.to ? other : best), limb);
    placeRoot(limb, columns, far);
    if (furthest.to - limb.to >= TOES * (limb.to - limb.from)) return [limb, ...below];
    for (const toe of below) limb.squares.push(...toe.squares);
    Object.assign(limb.tip, furthest.tip);
    return [Object.assign(limb, { to: furthest.to, children: [] })];
  };
  return [...open]
    .flatMap(listed)
    .filter(
      (limb) => limb.parent || limb.children.length > 0 || limb.to - limb.from >= SHORTEST - 1,
    );
}

function placeRoot({ squares, from, root }: Limb, columns: number, far: Float64Array): void {
  const first = squares.filter((at) => far[at] < from + 1.5);
  root.x = first.reduce((sum, at) => sum + (at % columns) + 0.5, 0) / first.length;
  root.y = first.reduce((sum, at) => sum + Math.floor(at / columns) + 0.5, 0) / first.length;
}
