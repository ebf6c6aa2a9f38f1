import { carryRow, isOpenBelow } from './carry';
import * as K from './constants';
import type { Arrays } from './workspace';

// biome-ignore format: a list
const {
  CAPACITY, DENT, DENT_DEPTH, DRAG_DEPTH, EAST, FLOW_X, FLOW_Y, GOOP, GUST_SHIFT, HOLD_DAMP,
  HOLD_DRY, LEAN, LEAST_LEAN, LEVELLING, MIXING, MIXING_DEPTH, MOST_FLOW, MOST_MOMENTUM,
  MOST_WETTING, NORTH, ROW, SLOPE_SHIFT, SLOPE_X, SLOPE_Y, SOAKED, SOAP, SOAP_WETTING, SOUTH,
  TENSION, TOOTH, UNEVENNESS, UNIT, WATER, WEST, WITH_WATER,
} = K;
const f = Math.fround;

/** Water lies on the paper's tooth, in its dents and round any goop. */
function levelOf({ amounts, bytes, grain }: Arrays, cell: number): number {
  const dent = f(bytes[DENT][cell] * f(DENT_DEPTH));
  const ground = f(f(f(amounts[GOOP][cell]) + f(grain[cell] * f(TOOTH))) - dent);
  return f(f(amounts[WATER][cell]) + ground);
}

function wetAround(water: Int32Array, cell: number): number {
  let count = 0;
  for (let y = -2; y <= 2; y++) {
    for (let i = cell + y * ROW - 2; i <= cell + y * ROW + 2; i++)
      if (i >= 0 && water[i] > 0) count++;
  }
  return count;
}

/**
 * Dry paper holds the water's edge, which keeps a stroke sharp. Damp paper lets it creep on through
 * the hollows first, which gives a backrun its frilly outline.
 */
function mayEnter({ amounts, grain }: Arrays, cell: number, urge: number): boolean {
  const damp = Math.min(f(f(amounts[SOAKED][cell]) * f(2.5 / CAPACITY)), 1);
  const tension = f(f(1 + 10 * TENSION) - f(wetAround(amounts[WATER], cell) * f(TENSION)));
  const dry = f(
    f(f(HOLD_DRY) * tension) * f(f(1 - UNEVENNESS / 2) + f(grain[cell] * f(UNEVENNESS))),
  );
  return urge > f(dry + f(damp * f(f(f(HOLD_DAMP) * f(grain[cell] + 0.5)) - dry)));
}

/** Soap weakens the skin that holds a puddle's edge, as if the water stood deeper. */
function urgeOf({ amounts }: Arrays, cell: number, depth: number): number {
  return f(depth + Math.min(f(f(amounts[SOAP][cell]) * SOAP_WETTING), depth * MOST_WETTING));
}

function within(value: number, limit: number): number {
  return Math.max(-limit, Math.min(limit, value));
}

/** A pipe between two cells: flux = kept·flux + LEVELLING·(difference in level + push). */
function edge(
  arrays: Arrays,
  cell: number,
  next: number,
  flux: Int32Array,
  slope: number,
  wind: number,
  forth: number,
  back: number,
): void {
  const { amounts, grain, shares } = arrays;
  const here = f(amounts[WATER][cell]);
  const there = f(amounts[WATER][next]);
  const deeper = Math.max(here, there);
  const push = f(slope + wind);
  const drive = f(f(levelOf(arrays, cell) - levelOf(arrays, next)) + f(push * UNIT));
  const kept = Math.min(f(deeper / f(deeper + f(DRAG_DEPTH))), f(MOST_MOMENTUM));
  const wanted = f(f(kept * f(flux[cell])) + f(drive * f(LEVELLING)));

  // A cell can give only so much in all, so what may run downhill is taken from what may run uphill.
  // Wind can blow out of both sides of a cell at once, so what it adds is also taken from the mixing.
  const gust = within(wind, f(GUST_SHIFT));
  const shift = f(within(slope, f(SLOPE_SHIFT)) + gust);
  const lean = f(f(push - within(push, f(LEAST_LEAN))) * LEAN);
  const isOpenForth =
    there > 0 ||
    (wanted > 0 && mayEnter(arrays, next, f(urgeOf(arrays, cell, here) * f(1 + lean))));
  const isOpenBack =
    here > 0 ||
    (wanted < 0 && mayEnter(arrays, cell, f(urgeOf(arrays, next, there) * f(1 - lean))));
  const mostForth = isOpenForth ? f(here * f(f(MOST_FLOW) + shift)) : 0;
  const mostBack = isOpenBack ? f(there * f(f(MOST_FLOW) - shift)) : 0;
  const out = Math.min(Math.max(0, wanted), mostForth);
  const home = Math.min(Math.max(0, -wanted), mostBack);
  flux[cell] = f(out - home);

  // Swapping equal amounts moves no water, but lets colour bleed.
  const shallower = Math.min(here, there);
  const fibres = f(f(f(MIXING) * f(1 - f(Math.abs(gust) / f(GUST_SHIFT)))) * f(grain[cell] + 0.5));
  const swapped = f(f(shallower * fibres) * f(shallower / f(shallower + f(MIXING_DEPTH))));
  shares[forth] = f(out + swapped) * f(1 / Math.max(here, 1));
  shares[back] = f(home + swapped) * f(1 / Math.max(there, 1));
}

/** The place of a cell on the 64 × 48 grid. */
export function coarseOf(cell: number): number {
  return ((cell >> 12) << 6) + ((cell & (ROW - 1)) >> 3);
}

export function flow(arrays: Arrays, first: number, width: number): void {
  const { amounts, dials, shares } = arrays;
  const water = amounts[WATER];
  const flowX = amounts[FLOW_X];
  const flowY = amounts[FLOW_Y];
  for (let start = first; start < first + 16 * ROW; start += ROW) {
    for (let x = 0, cell = start; x < width; x++, cell++) {
      const square = coarseOf(cell);
      if (x < width - 1 && water[cell] | water[cell + 1])
        edge(
          arrays,
          cell,
          cell + 1,
          flowX,
          dials[SLOPE_X],
          arrays.pushX[square],
          EAST + x,
          WEST + x,
        );
      else flowX[cell] = shares[EAST + x] = shares[WEST + x] = 0;
      if (water[cell] | water[cell + ROW] && isOpenBelow(arrays, cell))
        edge(
          arrays,
          cell,
          cell + ROW,
          flowY,
          dials[SLOPE_Y],
          arrays.pushY[square],
          SOUTH + x,
          NORTH + x,
        );
      else flowY[cell] = shares[SOUTH + x] = shares[NORTH + x] = 0;
    }
    carryRow(arrays, WITH_WATER, start, width);
  }
}
