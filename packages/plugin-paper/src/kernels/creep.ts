import {
  carryRow,
  f,
  handOverRow,
  isMoving,
  isOpenBelow,
  materialsOf,
  tileOf,
  unsetShare,
} from './carry';
import {
  ACTIVE,
  AFLOAT,
  CREEP,
  EAST,
  EDGE_SLOPE,
  FILM,
  FLOW_X,
  FLOW_Y,
  GOOP_LEAN,
  HAS_MOVED,
  IN_PASS,
  LEAST_CREEP,
  MOST_CREEP,
  NORTH,
  RAFT_DEPTH,
  ROW,
  SOUTH,
  UNIT,
  WATER,
  WEST,
} from './constants';
import type { Arrays } from './workspace';

function shareOf(wanted: number, depth: number): number {
  const flux = Math.min(wanted, f(depth * f(MOST_CREEP)));
  return flux >= LEAST_CREEP ? flux / Math.max(depth, 1) : 0;
}

/**
 * A fluid with a yield stress: flux = drop·runniness·unset²·thick·(1 − hold/steepness).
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
  isOpen: boolean,
): void {
  const { amounts, bytes, properties, shares } = arrays;
  const layer = amounts[slot];
  const next = cell + step;
  const here = f(layer[cell]);
  const there = f(layer[next]);
  if (!isOpen || here + there === 0) {
    shares[forth] = shares[back] = 0;
    return;
  }
  // The whole slope counts, not only the part along this edge, or puddles would grow square.
  const side = step === 1 ? ROW : 1;
  const drop = f(f(here - there) + f(f(slope) * f(GOOP_LEAN * UNIT)));
  const sideways = f(f(cell < side ? 0 : layer[cell - side]) - f(layer[cell + side])) * 0.5;
  const across = f(sideways + f(f(sideSlope) * f(GOOP_LEAN * UNIT)));
  const steepness = Math.max(f(Math.sqrt(f(f(drop * drop) + f(across * across)))), 1);

  const donor = drop > 0 ? cell : next;
  const depth = f(layer[donor]);
  const unset = unsetShare(arrays, slot, donor);
  const row = 4 * bytes[materialsOf(slot)][donor];
  const runniness = properties[row];
  const stiffness = properties[row + 1];
  const bead = properties[row + 2];

  const thinness = Math.max(0, f(1 - f((f(here + there) * 0.5) / bead)));
  let hold = f(stiffness + f(thinness * Math.min(bead, f(EDGE_SLOPE * UNIT))));
  let drift = 0;
  const water = f(Math.max(amounts[WATER][cell], amounts[WATER][next]));
  if (slot === FILM && water > 0) {
    hold = f(hold * f(AFLOAT));
    const speed = f(
      f(amounts[step === 1 ? FLOW_X : FLOW_Y][cell]) / Math.max(water, f(RAFT_DEPTH)),
    );
    drift = f(speed * (speed > 0 ? here : there));
  }
  const yielding = Math.max(0, f(1 - f(hold / steepness)));
  const thick = f(depth / f(depth + bead));
  const mobility = f(f(f(runniness * f(CREEP)) * f(unset * unset)) * f(thick * yielding));
  const wanted = f(f(drop * mobility) + drift);
  shares[forth] = shareOf(wanted, here);
  shares[back] = shareOf(-wanted, there);
}

export function creep(
  arrays: Arrays,
  slot: number,
  slots: number,
  first: number,
  width: number,
  slopeX: number,
  slopeY: number,
): void {
  for (let start = first; start < first + 16 * ROW; start += ROW) {
    for (let x = 0, cell = start; x < width; x++, cell++) {
      edge(arrays, slot, cell, 1, slopeX, slopeY, EAST + x, WEST + x, x < width - 1);
      edge(
        arrays,
        slot,
        cell,
        ROW,
        slopeY,
        slopeX,
        SOUTH + x,
        NORTH + x,
        isOpenBelow(arrays, cell),
      );
      if (isMoving(arrays, x)) arrays.bytes[ACTIVE][tileOf(cell)] = IN_PASS | HAS_MOVED;
    }
    handOverRow(arrays, slot, start, width);
    carryRow(arrays, slots, start, width);
  }
}
