import { tileOf } from './carry';
import * as K from './constants';
import { coarseOf } from './flow';
import type { Arrays } from './workspace';

// biome-ignore format: a list
const {
  CAPACITY, DAMP_EVAPORATION, DRIED, EVAPORATION, GRANULATION, DRYING_SCALE, DRYING_TURNS, LIFTING, LIFTING_DEPTH,
  RIM_DRYING, RIM_SETTLING, ROW, SETTLED, SETTLING, SETTLING_DEPTH, SOAK_SHARE, SOAKED, WASH,
  WATER, FLOW_X, FLOW_Y, SCOURING, SCOURS_FROM, SHELTER,
  OPEN_GROUND, SCOURING_DEPTH, SCOURING_RISE,
} = K;
const f = Math.fround;

function isDry(water: Int32Array, cell: number): number {
  return cell < 0 || water[cell] === 0 ? 1 : 0;
}

function dryAround(water: Int32Array, cell: number, reach: number): number {
  const row = reach * ROW;
  return (
    isDry(water, cell - reach) +
    isDry(water, cell + reach) +
    isDry(water, cell - row) +
    isDry(water, cell + row)
  );
}

/** Pigment settles out of water and lifts back while the paper is wet. When the paper dries, it is fast. */
function settle(
  { amounts, grain, params }: Arrays,
  slots: number,
  cell: number,
  exposure: number,
  drying: number,
): void {
  const depth = f(amounts[WATER][cell]);
  const hollow = f(1 + f(f(0.5 - grain[cell]) * f(2 * GRANULATION)));
  const trap = f(1 + f(exposure * f(RIM_SETTLING)));
  const shallow = f(f(SETTLING * SETTLING_DEPTH) / f(depth + f(SETTLING_DEPTH)));
  const settling = f(f(hollow * trap) * shallow);
  // Still water leaves a brush's marks where they are. Running water sweeps them on to its front.
  const across = f(amounts[FLOW_X][cell]);
  const down = f(amounts[FLOW_Y][cell]);
  const rush = f(f(across * across) + f(down * down));
  const ground = f(
    f(grain[cell] + grain[cell + 3]) + f(grain[cell + 3 * ROW] + grain[cell + 2 * ROW + 2]),
  );
  const shelter = f(Math.max(0, f(f(OPEN_GROUND) - ground)) * f(SHELTER));
  // A draught hurries the drying too. It must not scour, or a passing hand would leave the air's squares in a wash.
  const slowest = f(f(f(depth + 1) * f(f(SCOURS_FROM) + shelter)) * f(drying * drying));
  const excess = f(f(rush / f(slowest * slowest)) - 1);
  const scouring = Math.max(
    0,
    Math.min(excess, f(f(depth - f(SCOURING_DEPTH)) * SCOURING_RISE), f(SCOURING)),
  );
  const deep = f(depth * depth);
  const lifting = f(
    f(f(deep * f(LIFTING)) / f(deep + f(LIFTING_DEPTH * LIFTING_DEPTH))) + scouring,
  );

  for (let k = 0; k < 5; k++) {
    if (((slots >> (WASH + k)) & 1) === 0) continue;
    const wash = amounts[WASH + k];
    const settled = amounts[SETTLED + k];
    const share = Math.min(f(settling * params[K.SETTLING_SCALES + k]), f(0.9));
    const net = f(f(f(wash[cell]) * share) - f(f(settled[cell]) * lifting)) | 0;
    const moved = depth === 0 ? wash[cell] : net;
    wash[cell] -= moved;
    settled[cell] += moved;
    if (depth === 0 && amounts[SOAKED][cell] === 0) {
      amounts[DRIED + k][cell] += settled[cell];
      settled[cell] = 0;
    }
  }
}

export function soak(arrays: Arrays, first: number, width: number): number {
  const { amounts, grain, holds, temp: exposures } = arrays;
  const water = amounts[WATER];
  const soaked = amounts[SOAKED];
  const dryingScale = arrays.params[DRYING_SCALE];
  for (let y = 0; y < 16 * ROW; y += ROW) {
    for (let n = y, cell = first + y; n < y + width; n++, cell++) {
      // Counting the nearest cells too would pile pigment on the outline's every corner.
      exposures[n] = water[cell] && 0.5 * (dryAround(water, cell, 2) + dryAround(water, cell, 3));
    }
  }

  const capacity = f(f(CAPACITY) * arrays.params[K.CAPACITY_SCALE]);
  let dried = 0;
  for (let y = 0; y < 16 * ROW; y += ROW) {
    for (let n = y, cell = first + y; n < y + width; n++, cell++) {
      const drying = f(dryingScale * arrays.drying[coarseOf(cell)]);

      const room = f(f(capacity * f(1.25 - grain[cell] * 0.5)) - f(soaked[cell]));
      const sunk = Math.min(water[cell], f(Math.max(0, room) * f(SOAK_SHARE)) | 0);
      water[cell] -= sunk;
      soaked[cell] += sunk;

      // Water dries fastest at its edge, so more flows there from the middle and brings its pigment.
      const airing = f(drying * arrays.params[DRYING_TURNS]);
      const rate = f(f(airing * f(EVAPORATION)) * f(1 + f(exposures[n] * f(RIM_DRYING))));
      const fromTop = Math.min(water[cell], rate | 0);
      water[cell] -= fromTop;
      const fromWithin =
        water[cell] > 0 ? 0 : Math.min(soaked[cell], f(airing * f(DAMP_EVAPORATION)) | 0);
      soaked[cell] -= fromWithin;
      dried += fromTop + fromWithin;

      settle(arrays, holds[tileOf(cell)], cell, exposures[n], drying);
    }
  }
  return dried;
}
