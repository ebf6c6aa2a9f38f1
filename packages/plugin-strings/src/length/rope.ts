import { hypot } from '@splodge/math';
import type { Bond } from '@splodge/plugin-bodies';
import { createLoad, type Load } from '@splodge/plugin-paper';

/** Cells between two points when it is taut. */
export const LINK = 3;
/** A length is at most 597 cells long. */
export const MOST_POINTS = 200;
/** Half its thickness, in cells. */
export const RADIUS = 1.4;
/** The slope at which it starts to slide. */
export const GRIP = 0.35;

/** One point, and where something wants it to be. */
export interface Pull {
  point: number;
  x: number;
  y: number;
}

/** The pull of a finger or a foot. */
export interface Hold extends Pull {
  owner: number;
}

/** A length of string: a chain of points that can go slack and cannot stretch. It is state. */
export interface Rope {
  readonly id: string;
  readonly owner: number;
  /** 0xrrggbb. */
  readonly colour: number;
  count: number;
  /** Where each point is, and where Verlet's rule takes it to have been a step ago. */
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly lastX: Float64Array;
  readonly lastY: Float64Array;
  /** What each point carries. */
  readonly loads: Load;
  /** The first has its way when two pull against each other. */
  readonly holds: Hold[];
  /** The feet, and the fingers that have just lifted, that drag it in this step. */
  readonly drags: Hold[];
  /** How glue has hold of it, from the first point that lies in any to the last. */
  readonly bond: Bond & { first: number; last: number };
  /** Steps for which it stays awake, and the slope on which it last moved. */
  awake: number;
  slopeX: number;
  slopeY: number;
}

/** It sleeps when it has lain still for this many steps. */
export const WAKEFUL = 4;

export function createRope(id: string, owner: number, colour: string): Rope {
  const points = (): Float64Array => new Float64Array(MOST_POINTS);
  // biome-ignore format: one row for each part of the record
  return {
    id, owner, colour: Number.parseInt(colour.slice(1), 16),
    count: 0, x: points(), y: points(), lastX: points(), lastY: points(),
    loads: createLoad(MOST_POINTS),
    holds: [], drags: [], bond: { isInGlue: false, glue: 0, first: 0, last: 0 },
    awake: WAKEFUL, slopeX: 0, slopeY: 0,
  };
}

export function addPoint(rope: Rope, x: number, y: number): void {
  rope.x[rope.count] = rope.lastX[rope.count] = x;
  rope.y[rope.count] = rope.lastY[rope.count] = y;
  rope.count++;
}

/** Drags a point in the coming step. A foot has one drag at a time. */
export function drag(rope: Rope, pull: Hold): void {
  const at = rope.drags.findIndex(({ owner }) => owner === pull.owner);
  rope.drags[at < 0 ? rope.drags.length : at] = pull;
  rope.awake = WAKEFUL;
}

/** Along the string as it lies. */
export function lengthOf({ count, x, y }: Rope): number {
  let length = 0;
  for (let at = 1; at < count; at++) length += hypot(x[at] - x[at - 1], y[at] - y[at - 1]);
  return length;
}
