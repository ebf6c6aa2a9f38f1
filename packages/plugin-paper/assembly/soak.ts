// src/kernels/soak.ts defines and explains all of this.
import {
  CAPACITY,
  DAMP_EVAPORATION,
  DRIED,
  DRYING,
  EVAPORATION,
  GRAIN,
  GRANULATION,
  LIFTING,
  LIFTING_DEPTH,
  RIM_DRYING,
  RIM_SETTLING,
  ROW,
  SETTLED,
  SETTLING,
  SETTLING_DEPTH,
  SHARES,
  SOAK_SHARE,
  SOAKED,
  WASH,
  WATER,
} from '../src/kernels/constants';
import { add, all, div, least, mul, positive, sub, sum, whole, words } from './lanes';

/** −1 for each of the four cells at this distance that has no standing water. */
function dryAround(water: usize, reach: i32): v128 {
  const none = i32x4.splat(0);
  const across = i32x4.add(
    i32x4.eq(v128.load(water - reach * 4), none),
    i32x4.eq(v128.load(water + reach * 4), none),
  );
  const row = reach * ROW * 4;
  return i32x4.add(
    across,
    i32x4.add(i32x4.eq(v128.load(water - row), none), i32x4.eq(v128.load(water + row), none)),
  );
}

function settle(
  slots: i32,
  cell: i32,
  settling: v128,
  lifting: v128,
  isDrained: v128,
  isDry: v128,
): void {
  for (let k = 0; k < 5; k++) {
    if (((slots >> (WASH + k)) & 1) === 0) continue;
    const wash = v128.load(words(WASH + k, cell));
    const settled = v128.load(words(SETTLED + k, cell));
    if (!v128.any_true(v128.or(wash, settled))) continue;
    const net = sub(
      mul(f32x4.convert_i32x4_s(wash), settling),
      mul(f32x4.convert_i32x4_s(settled), lifting),
    );
    const moved = v128.bitselect(wash, whole(net), isDrained);
    const lying = i32x4.add(settled, moved);
    v128.store(words(WASH + k, cell), i32x4.sub(wash, moved));
    v128.store(words(SETTLED + k, cell), v128.andnot(lying, isDry));
    const fast = v128.and(lying, isDry);
    if (v128.any_true(fast))
      v128.store(words(DRIED + k, cell), i32x4.add(v128.load(words(DRIED + k, cell)), fast));
  }
}

export function soak(slots: i32, first: i32, haste: f32): f64 {
  const exposures = words(SHARES, 0);
  for (let n = 0; n < 256; n += 4) {
    const water = words(WATER, first + (n >> 4) * ROW + (n & 15));
    const count = i32x4.add(dryAround(water, 2), dryAround(water, 3));
    v128.store(exposures + (n << 2), mul(f32x4.convert_i32x4_s(i32x4.neg(count)), all(0.5)));
  }

  const none = i32x4.splat(0);
  let dried = none;
  for (let n = 0; n < 256; n += 4) {
    const cell = first + (n >> 4) * ROW + (n & 15);
    const exposure = v128.load(exposures + (n << 2));
    const grain = v128.load(words(GRAIN, cell));
    const drying = f32x4.splat(
      haste * load<f32>(words(DRYING, ((cell >> 12) << 6) + ((cell & (ROW - 1)) >> 3))),
    );
    let water = v128.load(words(WATER, cell));
    let soaked = v128.load(words(SOAKED, cell));

    const room = sub(
      mul(all(CAPACITY), sub(all(1.25), mul(grain, all(0.5)))),
      f32x4.convert_i32x4_s(soaked),
    );
    const sunk = i32x4.min_s(water, whole(mul(positive(room), all(SOAK_SHARE))));
    water = i32x4.sub(water, sunk);
    soaked = i32x4.add(soaked, sunk);
    const rate = mul(mul(drying, all(EVAPORATION)), add(all(1), mul(exposure, all(RIM_DRYING))));
    const fromTop = i32x4.min_s(water, whole(rate));
    water = i32x4.sub(water, fromTop);
    const isDrained = i32x4.eq(water, none);
    const fromWithin = v128.and(
      i32x4.min_s(soaked, whole(mul(drying, all(DAMP_EVAPORATION)))),
      isDrained,
    );
    soaked = i32x4.sub(soaked, fromWithin);
    dried = i32x4.add(dried, i32x4.add(fromTop, fromWithin));
    v128.store(words(WATER, cell), water);
    v128.store(words(SOAKED, cell), soaked);

    const depth = f32x4.convert_i32x4_s(water);
    const hollow = add(all(1), mul(sub(all(0.5), grain), all(2 * GRANULATION)));
    const trap = add(all(1), mul(exposure, all(RIM_SETTLING)));
    const shallow = div(all(SETTLING * SETTLING_DEPTH), add(depth, all(SETTLING_DEPTH)));
    const settling = least(mul(mul(hollow, trap), shallow), all(0.9));
    const lifting = div(mul(depth, all(LIFTING)), add(depth, all(LIFTING_DEPTH)));
    settle(slots, cell, settling, lifting, isDrained, v128.and(isDrained, i32x4.eq(soaked, none)));
  }
  return sum(dried);
}
