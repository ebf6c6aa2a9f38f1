import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import type { Body } from '@splodge/plugin-bodies';

/** The numbers of a sort of stick. */
export interface Sort {
  readonly id: string;
  /** Kilograms and cells, when whole. */
  readonly mass: number;
  readonly length: number;
  readonly radius: number;
  /** The press that snaps it, on the page's one scale. */
  readonly strength: number;
  /** The furthest that a push leans it, in radians. */
  readonly give: number;
  /** For one with a wick: what it is made of, and the seconds that a whole one burns for. */
  readonly wick?: { readonly material: string; readonly burnsFor: number };
}

/** The strengths are calibrated: a resting hand, at 0.5, snaps the first and not the second. */
// biome-ignore format: a table
export const SORTS: readonly Sort[] = [
  { id: 'toothpick', mass: 0.0002, length: 42, radius: 1.5, strength: 0.35, give: 1.15 },
  { id: 'candle', mass: 0.003, length: 44, radius: 4.5, strength: 1.4, give: 0.3, wick: { material: 'wax', burnsFor: 150 } },
];

export interface StickData {
  /** Cells of it that show. */
  length: number;
  /** It stands in the paper at this point. Otherwise it lies loose. */
  root: { x: number; y: number } | null;
  /** Radians from upright, as a vector that points the way it leans. */
  leanX: number;
  leanY: number;
  /** Seconds that a steady press has borne on it, and the step in which it last did. */
  strain: number;
  strainedAt: number;
  isSnapped: boolean;
  isLit: boolean;
}

export type Stick = Body<StickData>;

/** A standing stick is drawn leaning up the page by this share of its height, so that it can be seen. */
export const FORESHORTENING = 0.8;
/** The paper holds a planted stick as if it weighed this many kilograms. */
const ROOTED_MASS = 40;
const ROOTED_GRIP = 20;
const LOOSE_GRIP = 0.35;

export function plant(stick: Stick, sort: Sort): void {
  stick.data.root = { x: stick.x, y: stick.y };
  Object.assign(stick, {
    mass: ROOTED_MASS,
    grip: ROOTED_GRIP,
    halfLength: 0,
    height: stick.data.length,
  });
  Object.assign(stick, { radius: sort.radius, vx: 0, vy: 0, spin: 0 });
}

export function layDown(stick: Stick, sort: Sort): void {
  const { data } = stick;
  data.root = null;
  data.leanX = data.leanY = 0;
  stick.mass = (sort.mass * data.length) / sort.length;
  stick.grip = LOOSE_GRIP;
  stick.halfLength = Math.max(0, data.length / 2 - sort.radius);
  stick.height = 2 * sort.radius;
  stick.awake = true;
}

function overhangs({ x, y }: { x: number; y: number }, radius: number): boolean {
  return x < radius || y < radius || x > PAGE_WIDTH - radius || y > PAGE_HEIGHT - radius;
}

/** The paper does not let a planted stick slide. One that is carried, falling or over the edge is planted where it ends up. */
export function holdInPlace(stick: Stick): void {
  const { data } = stick;
  if (!data.root) return;
  if (stick.holder || stick.z > 0 || overhangs(data.root, stick.radius)) {
    data.leanX = data.leanY = 0;
    data.root.x = stick.x;
    data.root.y = stick.y;
  } else {
    stick.x = data.root.x;
    stick.y = data.root.y;
    stick.vx = stick.vy = stick.vz = stick.spin = 0;
  }
}
