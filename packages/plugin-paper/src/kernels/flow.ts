import { PAGE_WIDTH_BITS } from '@splodge/kernel';
import { isOpenBelow, tileOf } from './carry';
import { BACK, carryTile, FORTH } from './carry-tile';
import * as K from './constants';
import type { Arrays } from './workspace';

// biome-ignore format: a list
const {
  ACROSS, BEAT, CAPACITY, DENT, DENT_DEPTH, DRAG_DEPTH, DOWN, FLOW_X, FLOW_Y, GOOP, GUST_SHIFT, HOLD_DAMP,
  HOLD_DRY, LEAN, LEAST_LEAN, LEVELLING, MIXING, MIXING_DEPTH, MOST_FLOW, MOST_MOMENTUM,
  LEVEL_ENOUGH, MOST_WETTING, ROW, SLOPE_SHIFT, SLOPE_X, SOAKED, SOAP, SOAP_WETTING,
  TENSION, TOOTH, TOP_SPEED, UNEVENNESS, UNIT, WATER, WITH_WATER,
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
 * the hollows first, which gives a backrun its frilly outline. Wax holds it back on either.
 */
function mayEnter({ amounts, bytes, grain, params }: Arrays, cell: number, urge: number): boolean {
  const damp = Math.min(f(f(amounts[SOAKED][cell]) * f(2.5 / CAPACITY)), 1);
  const tension = f(f(1 + 10 * TENSION) - f(wetAround(amounts[WATER], cell) * f(TENSION)));
  const dry = f(
    f(f(f(HOLD_DRY) * params[K.HOLD_SCALE]) * tension) *
      f(f(1 - UNEVENNESS / 2) + f(grain[cell] * f(UNEVENNESS))),
  );
  const hold = f(dry + f(damp * f(f(f(HOLD_DAMP) * f(grain[cell] + 0.5)) - dry)));
  return urge > f(hold + f(bytes[K.WAX][cell] * f(K.HOLD_WAX)));
}

/** Soap weakens the skin that holds a puddle's edge, as if the water stood deeper. */
function urgeOf({ amounts }: Arrays, cell: number, depth: number): number {
  return f(depth + Math.min(f(f(amounts[SOAP][cell]) * SOAP_WETTING), depth * MOST_WETTING));
}

function within(value: number, limit: number): number {
  return Math.max(-limit, Math.min(limit, value));
}

/** A pipe between two cells: flux = kept·flux + LEVELLING·(1 + kept)·(difference in level + push). */
function wantedOn(arrays: Arrays, cell: number, axis: number): number {
  const { amounts, params } = arrays;
  const next = cell + (axis === ACROSS ? 1 : ROW);
  const deeper = f(Math.max(amounts[WATER][cell], amounts[WATER][next]));
  const push = f(params[SLOPE_X + axis] + windOn(arrays, cell, axis));
  const drive = f(f(levelOf(arrays, cell) - levelOf(arrays, next)) + f(push * UNIT));
  const kept = Math.min(f(deeper / f(deeper + f(DRAG_DEPTH))), f(MOST_MOMENTUM));
  const gain = f(drive * f(LEVELLING));
  const flux = f(f(kept * f(f(amounts[FLOW_X + axis][cell]) + gain)) + gain);
  return within(flux, limitOn(amounts[WATER], cell, next, push));
}

/**
 * The most that an edge may carry: TOP_SPEED·depth·cos θ, where θ is its angle to the fall of the
 * water. One limit for every edge would let water run √2 times as fast along a diagonal, and a puddle
 * would grow square. A slope or a wind raises the limit by its own size.
 */
function limitOn(water: Int32Array, cell: number, next: number, push: number): number {
  const side = next === cell + 1 ? ROW : 1;
  const before = (water[cell - side] ?? 0) + (water[next - side] ?? 0);
  const aside = f(before - water[cell + side] - water[next + side]) * 0.25;
  const ahead = f(f(Math.abs(water[cell] - water[next])) + f(LEVEL_ENOUGH));
  const cosine = f(ahead / f(Math.sqrt(f(f(ahead * ahead) + f(aside * aside)))));
  const speed = f(f(f(TOP_SPEED) * cosine) + Math.abs(push));
  return f(f(Math.max(water[cell], water[next])) * speed);
}

function windOn({ pushX, pushY }: Arrays, cell: number, axis: number): number {
  return (axis === ACROSS ? pushX : pushY)[coarseOf(cell)];
}

/** Lets through as much of a wanted flux as there is water for, and notes the shares of the tile's `n`-th cell. */
function edge(arrays: Arrays, cell: number, axis: number, wanted: number, n: number): void {
  const { amounts, params, grain, temp } = arrays;
  const next = cell + (axis === ACROSS ? 1 : ROW);
  const here = f(amounts[WATER][cell]);
  const there = f(amounts[WATER][next]);
  const slope = params[SLOPE_X + axis];
  const wind = windOn(arrays, cell, axis);
  const push = f(slope + wind);
  const isCalm = arrays.active[tileOf(cell)] & K.CALM;

  // A cell can give only so much in all, so what may run downhill is taken from what may run uphill.
  // Wind can blow out of both sides of a cell at once, so what it adds is also taken from the mixing.
  const gust = within(wind, f(GUST_SHIFT));
  const shift = f(within(slope, f(SLOPE_SHIFT)) + gust);
  const lean = f(f(push - within(push, f(isCalm ? 2 * LEAST_LEAN : LEAST_LEAN))) * LEAN);
  const isOpenForth =
    there > 0 ||
    (wanted > 0 && mayEnter(arrays, next, f(urgeOf(arrays, cell, here) * f(1 + lean))));
  const isOpenBack =
    here > 0 ||
    (wanted < 0 && mayEnter(arrays, cell, f(urgeOf(arrays, next, there) * f(1 - lean))));
  const most = f(isCalm ? MOST_FLOW - K.CALM_MIXING : MOST_FLOW);
  const mostForth = isOpenForth ? f(here * f(most + shift)) : 0;
  const mostBack = isOpenBack ? f(there * f(most - shift)) : 0;
  const out = Math.min(Math.max(0, wanted), mostForth);
  const home = Math.min(Math.max(0, -wanted), mostBack);
  amounts[FLOW_X + axis][cell] = f(out - home);

  // Swapping equal amounts moves no water, but lets colour bleed.
  const shallower = Math.min(here, there);
  const mixing = f(isCalm ? 2 * MIXING : MIXING);
  const fibres = f(f(mixing * f(1 - f(Math.abs(gust) / f(GUST_SHIFT)))) * f(grain[cell] + 0.5));
  const swapped = f(f(shallower * fibres) * f(shallower / f(shallower + f(MIXING_DEPTH))));
  temp[FORTH + n] = f(out + swapped) * f(BEAT / Math.max(here, 1));
  temp[BACK + n] = f(home + swapped) * f(BEAT / Math.max(there, 1));
}

/** The place of a cell on the coarse grid. */
export function coarseOf(cell: number): number {
  return ((cell >> (PAGE_WIDTH_BITS + 3)) << (PAGE_WIDTH_BITS - 3)) + ((cell & (ROW - 1)) >> 3);
}

/**
 * Water moves across and then down. With only two of its edges open at a time, a cell can give twice as
 * much by each, so one pass does for both steps of a beat. Both fluxes must come from the same levels,
 * or eddies grow, so the pass across leaves in `flow-y` what is wanted down.
 */
export function flow(arrays: Arrays, start: number, width: number, axis: number): void {
  const { amounts, temp } = arrays;
  const water = amounts[WATER];
  const flowY = amounts[FLOW_Y];
  const isAcross = axis === ACROSS;
  for (let first = start; first < start + width; first += 16) {
    for (let n = 0; n < 256; n++) {
      const cell = first + (n >> 4) * ROW + (n & 15);
      if (isAcross) flowY[cell] = wantedOn(arrays, cell, DOWN);
      const isOpen = isAcross ? first + (n & 15) + 1 < start + width : isOpenBelow(arrays, cell);
      if (isOpen && water[cell] | water[cell + (isAcross ? 1 : ROW)])
        edge(arrays, cell, axis, isAcross ? wantedOn(arrays, cell, ACROSS) : f(flowY[cell]), n);
      else amounts[FLOW_X + axis][cell] = temp[FORTH + n] = temp[BACK + n] = 0;
    }
    carryTile(arrays, WITH_WATER, first, axis);
  }
}

export function isRunning({ amounts }: Arrays, first: number): number {
  for (let n = 0; n < 256; n++) {
    const cell = first + (n >> 4) * ROW + (n & 15);
    const flux = Math.max(Math.abs(amounts[FLOW_X][cell]), Math.abs(amounts[FLOW_Y][cell]));
    if (flux > K.RUNS_FROM * (Math.max(amounts[WATER][cell], K.THINNEST_RUNNING) >> 6)) return 1;
  }
  return 0;
}
