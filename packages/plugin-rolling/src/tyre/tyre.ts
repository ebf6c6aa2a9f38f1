import { defineFigure, type Figure, PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { clamp, cos, distanceToSegment, type Outline, sin, TAU } from '@splodge/math';
import type { Load } from '@splodge/plugin-paper';
import type { Footing, TreadSort } from '../tread';

/** A tyre on its way across. */
export interface Tyre extends Footing {
  owner: number;
  /** Steps since it was sent, and cells that it must roll to be out of sight. */
  age: number;
  journey: number;
  loads: Load;
}

export const TYRE_TOOL = 'monster-tyre';
/** The tool's pose is the heading that it would give a tyre, or this once it has sent one. */
export const SENT = 9;
/** Cells, and cells/s. */
export const TYRE_RADIUS = 75;
export const TYRE_HALF_WIDTH = 33;
export const TYRE_SPEED = 200;

/** Lugs stand left and right by turns, and each pair makes a chevron. */
const LUGS = 32;
export const LUG_PITCH: number = (TAU * TYRE_RADIUS) / LUGS;
/** Cells. A lug is a capsule, from its inner end to an outer one that lies further back. */
export const LUG = { radius: 5.2, inner: 3.5, outer: 27.5, sweep: 17 } as const;

/** 1 for a lug on the right and −1 for one on the left. */
export function sideOf(lug: number): number {
  return lug & 1 ? -1 : 1;
}

export const TYRE_TREAD: TreadSort = {
  halfWidth: TYRE_HALF_WIDTH,
  lanes: 11,
  fade: 70,
  deepest: 0.6,
  blockAt(round, across) {
    const nearest = Math.round(round / LUG_PITCH);
    let distance = Number.POSITIVE_INFINITY;
    for (let lug = nearest - 1; lug <= nearest + 1; lug++) {
      const along = round - lug * LUG_PITCH;
      const out = across * sideOf(lug);
      distance = Math.min(
        distance,
        distanceToSegment(along, out, LUG.sweep / 2, LUG.inner, -LUG.sweep / 2, LUG.outer),
      );
    }
    return clamp(LUG.radius - distance, 0, 1);
  },
};

/** Its extras are a colour and a cover for each lane. */
const FIELDS = ['x', 'y', 'angle', 'rolled'] as const;
export type TyreField = (typeof FIELDS)[number];
export const TYRE: Figure<TyreField> = defineFigure('rolling.tyre', FIELDS);

/** How far a line can go from `at` before it is `margin` beyond a page that is `length` long. */
function wayOut(at: number, direction: number, length: number, margin: number): number {
  return ((direction >= 0 ? length - at : at) + margin) / Math.abs(direction);
}

/** Cells from a point on the page, along `angle`, to where a tyre is just clear of the page. */
export function distanceOff(x: number, y: number, angle: number): number {
  const c = cos(angle);
  const s = sin(angle);
  return Math.min(
    wayOut(x, c, PAGE_WIDTH, TYRE_RADIUS * Math.abs(c) + TYRE_HALF_WIDTH * Math.abs(s)),
    wayOut(y, s, PAGE_HEIGHT, TYRE_RADIUS * Math.abs(s) + TYRE_HALF_WIDTH * Math.abs(c)),
  );
}

/** Covers its picture as it rolls so many cells on. It is seen a little from the side, so it looks wider than its tread. */
export function outlineTyre({ x, y, angle }: Tyre, ahead: number, outline: Outline): Outline {
  const aside = cos(angle) >= 0 ? -8 : 8;
  return outline.at(x, y, angle).add(66, -16, aside, 16 + ahead, aside);
}
