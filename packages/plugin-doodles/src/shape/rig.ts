// Works out from a silhouette alone how a drawing will move. Lengths are in squares, and all shares are tuned by eye.
import { atan2, hypot, type Vec2 } from '@splodge/math';
import { type Box, between, both, boxOf, distanceTo } from '../grid';
import { distancesThrough, type Limb, limbsOf } from './limbs';
import { flagsOf, type Silhouette } from './silhouette';

export type Gait = 'walk' | 'hop' | 'slither' | 'swim' | 'flap';

export interface Rig {
  readonly gait: Gait;
  readonly columns: number;
  readonly solid: Uint8Array;
  readonly box: Box;
  /** How far each square is from the body. */
  readonly far: Float64Array;
  /** Parents come before their children. */
  readonly limbs: readonly Limb[];
  /** The limbs that it stands on, from left to right. */
  readonly legs: readonly Limb[];
  /** The way from its tail to its head. Only one that slithers has any but 0 or π. */
  readonly forwards: number;
}

interface Shape extends Pick<Rig, 'columns' | 'solid' | 'box'> {
  /** How far each square is inside the outline, and the most that any is. */
  readonly depths: Float32Array;
  readonly deepest: number;
}

/** The body is all that a disc of this share of the largest one can reach. */
const BODY = 0.62;
/** A drawing that is nowhere deeper is all lines, and its body is just its middle. */
const THIN = 2.5;

/** `eyes` is in squares. */
export function rigOf(silhouette: Silhouette, eyes: Readonly<Vec2>): Rig {
  const { columns, rows } = silhouette;
  const solid = flagsOf(silhouette);
  if (!solid.includes(1)) solid[(rows >> 1) * columns + (columns >> 1)] = 1;
  const depths = distanceTo(solid, columns, false);
  const box = boxOf(solid, columns);
  const shape: Shape = { columns, solid, box, depths, deepest: Math.max(...depths) };
  const far = distancesThrough(
    solid,
    columns,
    shape.deepest < THIN ? middleOf(shape) : opened(shape, BODY),
  );
  const limbs = limbsOf(solid, columns, far);
  const legs = legsAmong(limbs, box, eyes);
  const aside = (eyes.x - (box.left + box.right) / 2) / (box.right - box.left);
  const rig = { columns, solid, box, far, limbs, legs: [], forwards: aside < 0 ? Math.PI : 0 };

  const tips = limbs.filter(
    ({ children, from, to }) => children.length === 0 && to - from > 5,
  ).length;
  if (tips <= 3 && isLongAndThin(shape)) {
    const isBird =
      Math.abs(aside) < 0.12 && symmetry(shape, 'across', 2) > 0.75 && aspectOf(box) > 1.5;
    return isBird
      ? { ...rig, gait: 'flap' }
      : { ...rig, gait: 'slither', forwards: axisOf(shape, eyes) };
  }
  const isStanding =
    legs.filter((leg) => leg.to - leg.from > Math.max(4, widthOf(leg))).length >= 2;
  if (!isStanding && hasTailFin(shape)) return { ...rig, gait: 'swim' };
  if (hasBroadLimbs(shape, limbs) || (!isStanding && hasLobes(shape, silhouette.hasSpine)))
    return { ...rig, gait: 'flap' };
  return { ...rig, gait: legs.length >= 2 ? 'walk' : 'hop', legs };
}

export function widthOf({ squares, from, to }: Limb): number {
  return squares.length / (to - from + 1);
}

function aspectOf({ left, top, right, bottom }: Box): number {
  return (right - left) / (bottom - top);
}

/** All that a disc of this share of the largest one can reach. */
function opened({ columns, solid, depths, deepest }: Shape, share: number): Uint8Array {
  const radius = share * deepest;
  return both(between(distanceTo(between(depths, radius), columns), 0, radius), solid);
}

function meanOf({ columns, solid, box }: Shape, of: (x: number, y: number) => number): number {
  const sum = solid.reduce(
    (all, flag, at) =>
      flag ? all + of((at % columns) + 0.5, Math.floor(at / columns) + 0.5) : all,
    0,
  );
  return sum / box.count;
}

function middleOf(shape: Shape): Uint8Array {
  const { columns, solid } = shape;
  const [x, y] = [meanOf(shape, (each) => each), meanOf(shape, (_, each) => each)];
  const gapTo = (at: number): number =>
    solid[at] ? hypot((at % columns) - x, Math.floor(at / columns) - y) : 1e6;
  const nearest = [...solid.keys()].reduce((best, at) => (gapTo(at) < gapTo(best) ? at : best));
  return new Uint8Array(solid.length).fill(1, nearest, nearest + 1);
}

/** Those that reach down to the ground or, failing two of those, any long ones below its middle. */
function legsAmong(limbs: readonly Limb[], { top, bottom }: Box, eyes: Readonly<Vec2>): Limb[] {
  const ends = limbs.filter(
    ({ children, tip }) => children.length === 0 && hypot(tip.x - eyes.x, tip.y - eyes.y) > 2,
  );
  const depthOf = ({ tip }: Limb): number => (tip.y - top) / (bottom - top);
  const low = ends.filter((limb) => {
    const { root, tip, from, to } = limb;
    const pointsDown = tip.y - root.y > 0.25 * Math.abs(tip.x - root.x);
    return depthOf(limb) > 0.68 && pointsDown && to - from + 1 > 0.42 * widthOf(limb);
  });
  const long = ends.filter(
    (limb) =>
      low.includes(limb) || (depthOf(limb) > 0.52 && limb.to - limb.from > 2 * widthOf(limb)),
  );
  return (low.length >= 2 ? low : long).sort((a, b) => a.tip.x - b.tip.x);
}

function isLongAndThin(shape: Shape): boolean {
  const { columns, solid, box, deepest } = shape;
  let [end, length] = [solid.indexOf(1), 0];
  for (let sweep = 0; sweep < 2; sweep++) {
    const far = distancesThrough(
      solid,
      columns,
      new Uint8Array(solid.length).fill(1, end, end + 1),
    );
    end = [...solid.keys()].reduce(
      (best, at) => (solid[at] && far[at] > far[best] ? at : best),
      end,
    );
    length = far[end];
  }
  return length * length > 6 * box.count && length > 9 * deepest;
}

/** The direction of its longest axis, towards the eyes. */
function axisOf(shape: Shape, eyes: Readonly<Vec2>): number {
  const [midX, midY] = [meanOf(shape, (x) => x), meanOf(shape, (_, y) => y)];
  const skew = meanOf(shape, (x, y) => 2 * (x - midX) * (y - midY));
  const flat = meanOf(shape, (x, y) => (x - midX) * (x - midX) - (y - midY) * (y - midY));
  // Half of the angle of (flat, skew) lies along the sum of it and (its length, 0).
  const [x, y] = flat < 0 && skew === 0 ? [0, 1] : [flat + hypot(flat, skew), skew];
  const sign = x * (eyes.x - midX) + y * (eyes.y - midY) < 0 ? -1 : 1;
  return atan2(sign * y, sign * x);
}

/** The share of it that its own mirror image comes within `slack` of. */
function symmetry({ columns, solid, box }: Shape, way: 'across' | 'down', slack: number): number {
  const far = distanceTo(solid, columns);
  const matched = solid.filter((flag, at) => {
    const [x, y] = [at % columns, Math.floor(at / columns)];
    const mirrored =
      way === 'across'
        ? y * columns + box.left + box.right - 1 - x
        : (box.top + box.bottom - 1 - y) * columns + x;
    return flag && far[mirrored] <= slack;
  });
  return matched.length / box.count;
}

/** For each column of its box, the longest run of squares: its height, and how far up and down it reaches. */
function profileOf({ columns, box, solid }: Shape): Record<'heights' | 'ups' | 'downs', number[]> {
  const [heights, ups, downs]: number[][] = [[], [], []];
  for (let x = box.left; x < box.right; x++) {
    let [run, longest, end] = [0, 0, 0];
    for (let y = box.top; y < box.bottom; y++) {
      run = solid[y * columns + x] ? run + 1 : 0;
      if (run > longest) [longest, end] = [run, y];
    }
    heights.push(longest);
    ups.push(longest - end);
    downs.push(end);
  }
  return { heights, ups, downs };
}

function part(heights: readonly number[], from: number, to: number): number[] {
  return heights.slice(Math.floor(from * heights.length), Math.ceil(to * heights.length));
}

/** It is two tall halves, which are parted by a line, or by notches above and below. */
function hasLobes(shape: Shape, hasSpine: boolean): boolean {
  const { box } = shape;
  const height = box.bottom - box.top;
  const { heights, ups, downs } = profileOf(shape);
  const [left, right] = [part(heights, 0.06, 0.33), part(heights, 0.67, 0.94)].map(
    (side) => side.reduce((sum, each) => sum + each, 0) / side.length / height,
  );
  const notchIn = (edge: number[]): number =>
    (Math.min(Math.max(...part(edge, 0, 0.33)), Math.max(...part(edge, 0.67, 1))) -
      Math.min(...part(edge, 0.4, 0.6))) /
    height;
  const [lesser, greater] = [Math.min(left, right), Math.max(left, right)];
  if (aspectOf(box) < 0.6 || lesser < 0.35 || lesser < 0.52 * greater) return false;
  return (
    hasSpine ||
    (lesser > 0.45 && lesser > 0.75 * greater && notchIn(ups) > 0.11 && notchIn(downs) > 0.07)
  );
}

/** A broad limb sticks out high on each side. */
function hasBroadLimbs({ box }: Shape, limbs: readonly Limb[]): boolean {
  const isWing = (limb: Limb, side: number): boolean => {
    const { root, tip, squares } = limb;
    const isHigh = tip.y < box.top + 0.55 * (box.bottom - box.top);
    const isOut =
      side * (tip.x - root.x) > 0.4 * Math.abs(tip.y - root.y) &&
      side * (2 * root.x - box.left - box.right) > 0;
    return (
      squares.length > 0.075 * box.count &&
      widthOf(limb) > 5.5 &&
      limb.to - limb.from > 6 &&
      isHigh &&
      isOut
    );
  };
  return [-1, 1].every((side) => limbs.some((limb) => isWing(limb, side)));
}

/** It is level, much the same above and below, and has a waist near one end. */
function hasTailFin(shape: Shape): boolean {
  if (aspectOf(shape.box) < 1.2 || symmetry(shape, 'down', 2) < 0.66) return false;
  const profile = profileOf(shape);
  return [false, true].some((isRight) => {
    const [heights, ups, downs] = [profile.heights, profile.ups, profile.downs].map((row) =>
      isRight ? [...row].reverse() : row,
    );
    const waist = Math.min(...part(heights, 0.12, 0.38));
    const at = heights.indexOf(waist, Math.floor(0.12 * heights.length));
    // A leg hangs below the waist, but a fin flares both ways.
    const flares = [ups, downs].every((edge) => Math.max(...edge.slice(0, at)) > edge[at] + 1);
    return flares && Math.max(...heights) > 1.9 * waist;
  });
}
