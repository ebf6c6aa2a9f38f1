import {
  carryRow,
  handOverRow,
  isOpenBelow,
  materialsOf,
  slotsWith,
  tileOf,
  unsetShare,
} from './carry';
import * as K from './constants';
import type { Arrays } from './workspace';

// biome-ignore format: a list
const {
  AFLOAT, AT_BOTTOM, AT_LEFT, AT_RIGHT, AT_TOP, BEAD, CREEP, BEAT, EAST, EDGE_SLOPE, FILM, FLOW_X, FLOW_Y, GOOP, GOOP_LEAN,
  LEAST_ALONG, LEAST_CREEP, MOST_COUNTED, MOST_CREEP, MOST_IGNORED, MOST_MOBILITY, MOVING, NORTH, PROPERTY_COLUMNS, RAFT_DEPTH, ROW, RUNNINESS,
  SLIDES_BELOW, SLIDING, SLOPE_X, SLOPE_Y, SOUTH, STIFF_SHARE, STIFFNESS, UNIT, WATER, WEST,
} = K;
const f = Math.fround;

function shareOf(wanted: number, depth: number, least: number): number {
  const flux = Math.min(wanted, f(depth * f(MOST_CREEP)));
  return flux >= least ? flux / Math.max(depth, 1) : 0;
}

/** Where a cell's row of properties starts. Those of the row being worked on are in `temp`. */
function rowOf({ bytes, temp }: Arrays, slot: number, cell: number, isBelow: boolean): number {
  return PROPERTY_COLUMNS * (isBelow ? bytes[materialsOf(slot)][cell] : temp[cell & (ROW - 1)]);
}

/** How readily a cell runs: runniness·unset²·depth/(depth + bead). */
function easeOf(arrays: Arrays, slot: number, cell: number, row: number): number {
  const { amounts, properties } = arrays;
  const depth = f(amounts[slot][cell]);
  const unset = unsetShare(arrays, slot, cell);
  const thick = f(depth / f(depth + properties[row + BEAD]));
  const ease = f(f(f(properties[row + RUNNINESS] * f(CREEP)) * f(unset * unset)) * thick);
  return Math.min(ease, f(MOST_MOBILITY));
}

/** Deep goop outruns thin, so on a slope it gathers in a fat nose and leaves a trail. */
function slide(arrays: Arrays, cell: number, isBelow: boolean, slope: number): number {
  const row = rowOf(arrays, GOOP, cell, isBelow);
  const limpness = Math.max(0, f(1 - f(arrays.properties[row + STIFFNESS] / f(SLIDES_BELOW))));
  const sliding = f(easeOf(arrays, GOOP, cell, row) * f(arrays.amounts[GOOP][cell]));
  return f(f(sliding * limpness) * f(slope * SLIDING));
}

/**
 * A fluid with a yield stress: flux = drop·ease·(1 − hold/steepness).
 * Thin goop holds a steeper slope, which rounds a puddle's edge and stops it spreading for ever.
 */
function edge(
  arrays: Arrays,
  slot: number,
  cell: number,
  step: number,
  slope: number,
  sideSlope: number,
  forth: number,
  back: number,
): void {
  const { amounts, properties, shares } = arrays;
  const layer = amounts[slot];
  const next = cell + step;
  const here = f(layer[cell]);
  const there = f(layer[next]);
  // The whole slope counts, not only the part along this edge, or puddles would grow square.
  const side = step === 1 ? ROW : 1;
  const drop = f(f(here - there) + f(f(slope) * f(GOOP_LEAN * UNIT)));
  const sideways = f(f(cell < side ? 0 : layer[cell - side]) - f(layer[cell + side])) * 0.5;
  const across = f(sideways + f(f(sideSlope) * f(GOOP_LEAN * UNIT)));
  const steepness = Math.max(f(Math.sqrt(f(f(drop * drop) + f(across * across)))), 1);

  const donor = drop > 0 ? cell : next;
  const row = rowOf(arrays, slot, donor, donor === cell + ROW);
  const stiffness = properties[row + STIFFNESS];
  const bead = properties[row + BEAD];

  const thinness = Math.max(0, f(1 - f((f(here + there) * 0.5) / bead)));
  let hold = f(stiffness + f(thinness * Math.min(bead, f(EDGE_SLOPE * UNIT))));
  let drift = 0;
  const water = f(Math.max(amounts[WATER][cell], amounts[WATER][next]));
  if (slot === FILM && water > 0) {
    hold = f(hold * f(AFLOAT));
    const speed = f(
      f(amounts[step === 1 ? FLOW_X : FLOW_Y][cell]) / Math.max(water, f(RAFT_DEPTH)),
    );
    drift = f(speed * BEAT * (speed > 0 ? here : there));
  } else if (slot === GOOP && slope !== 0) {
    drift = slide(arrays, slope > 0 ? cell : next, slope < 0 && step === ROW, slope);
  }
  const yielding = Math.max(0, f(1 - f(hold / steepness)));
  const mobility = f(easeOf(arrays, slot, donor, row) * yielding);
  const wanted = f(f(drop * mobility) + drift);
  const ignored = Math.min(stiffness * STIFF_SHARE, MOST_IGNORED);
  // An edge that lies aslant the flow carries only a part of it, so less counts there.
  const along = Math.max(f(Math.abs(drop) / steepness), LEAST_ALONG);
  const least = Math.max(
    f(Math.max(arrays.leastCreeps[tileOf(cell)], ignored) * along),
    LEAST_CREEP,
  );
  shares[forth] = shareOf(wanted, here, least);
  shares[back] = shareOf(-wanted, there, least);
}

/** A row's materials are noted before the row above can overrun them. */
function noteMaterials({ bytes, temp }: Arrays, slot: number, start: number, width: number): void {
  const materials = bytes[materialsOf(slot)];
  for (let cell = start; cell < start + width; cell++) temp[cell & (ROW - 1)] = materials[cell];
}

export function creep(arrays: Arrays, slot: number, first: number, width: number): number {
  const { params, shares } = arrays;
  const layer = arrays.amounts[slot];
  let moved = 0;
  noteMaterials(arrays, slot, first, width);
  for (let start = first; start < first + 16 * ROW; start += ROW) {
    for (let x = 0, cell = start; x < width; x++, cell++) {
      if (x < width - 1 && layer[cell] | layer[cell + 1])
        edge(arrays, slot, cell, 1, params[SLOPE_X], params[SLOPE_Y], EAST + x, WEST + x);
      else shares[EAST + x] = shares[WEST + x] = 0;
      if (layer[cell] | layer[cell + ROW] && isOpenBelow(arrays, cell))
        edge(arrays, slot, cell, ROW, params[SLOPE_Y], params[SLOPE_X], SOUTH + x, NORTH + x);
      else shares[SOUTH + x] = shares[NORTH + x] = 0;
    }
    noteMaterials(arrays, slot, start + ROW, width);
    arrays.before.set(layer.subarray(start, start + width), start & (16 * ROW - 1));
    handOverRow(arrays, slot, start, width);
    moved |= carryRow(arrays, slotsWith(slot), start, width);
  }
  return moved;
}

export function crept({ amounts, before }: Arrays, slot: number, first: number): number {
  let flags = 0;
  let total = 0;
  for (let y = 0; y < 16; y++) {
    for (let x = 0, cell = first + y * ROW; x < 16; x++, cell++) {
      const change = Math.abs(amounts[slot][cell] - before[cell & (16 * ROW - 1)]);
      if (change === 0) continue;
      total += Math.min(change, MOST_COUNTED);
      flags |= MOVING | (y === 0 ? AT_TOP : 0) | (y === 15 ? AT_BOTTOM : 0);
      flags |= (x === 0 ? AT_LEFT : 0) | (x === 15 ? AT_RIGHT : 0);
    }
  }
  return flags | (total << 8);
}
