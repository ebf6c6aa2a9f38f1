// src/kernels/soak.ts is the twin of this file, and explains it.
import {
  CAPACITY,
  CAPACITY_SCALE,
  DAMP_EVAPORATION,
  DRIED,
  DRYING,
  DRYING_SCALE,
  DRYING_TURNS,
  EVAPORATION,
  FLOW_X,
  FLOW_Y,
  GRAIN,
  GRANULATION,
  HOLDS,
  LIFTING,
  LIFTING_DEPTH,
  OPEN_GROUND,
  RIM_DRYING,
  RIM_SETTLING,
  ROW,
  SCOURING,
  SCOURING_DEPTH,
  SCOURING_RISE,
  SCOURS_FROM,
  SETTLED,
  SETTLING,
  SETTLING_DEPTH,
  SETTLING_SCALES,
  SHELTER,
  SOAK_SHARE,
  SOAKED,
  TEMP,
  WASH,
  WATER,
} from '../src/kernels/constants';
import { tileOf } from './carry';
import {
  add,
  all,
  amounts,
  div,
  fetchFour,
  least,
  mul,
  param,
  positive,
  SHORT_RUN,
  squareOf,
  sub,
  whole,
  words,
} from './lanes';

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
  for (let rest = (slots >> WASH) & 31; rest !== 0; rest &= rest - 1) {
    const k = ctz(rest);
    const wash = v128.load(words(WASH + k, cell));
    const settled = v128.load(words(SETTLED + k, cell));
    if (!v128.any_true(v128.or(wash, settled))) continue;
    const share = least(mul(settling, f32x4.splat(param(SETTLING_SCALES + k))), all(0.9));
    const net = sub(
      mul(f32x4.convert_i32x4_s(wash), share),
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

function fetchRows(start: i32, width: i32): void {
  for (let cell = start; cell < start + width; cell += 16) {
    fetchFour(SOAKED, cell);
    fetchFour(GRAIN, cell);
    for (
      let rest = (load<i32>(words(HOLDS, tileOf(cell))) >> WASH) & 31;
      rest !== 0;
      rest &= rest - 1
    ) {
      fetchFour(WASH + ctz(rest), cell);
      fetchFour(SETTLED + ctz(rest), cell);
    }
  }
}

export function soak(first: i32, width: i32): f64 {
  const exposures = words(TEMP, 0);
  for (let y = 0; y < 16 * ROW; y += ROW) {
    const row = words(WATER, first + y);
    for (let x = 0; x < width; x += 4) {
      const water = row + (x << 2);
      // Where no water stands, nothing depends on the exposure.
      if (!v128.any_true(v128.load(water))) continue;
      const count = i32x4.add(
        inline.always(dryAround(water, 2)),
        inline.always(dryAround(water, 3)),
      );
      v128.store(
        exposures + ((y + x) << 2),
        mul(f32x4.convert_i32x4_s(i32x4.neg(count)), all(0.5)),
      );
    }
  }

  const dryingScale = param(DRYING_SCALE);
  const turns = f32x4.splat(param(DRYING_TURNS));
  const none = i32x4.splat(0);
  const capacity = mul(all(CAPACITY), f32x4.splat(param(CAPACITY_SCALE)));
  let dried = none;
  for (let y = 0; y < 16 * ROW; y += ROW) {
    if ((y & (3 * ROW)) === 0 && width <= SHORT_RUN) fetchRows(first + y, width);
    for (let n = y; n < y + width; n += 4) {
      const cell = first + n;
      const grain = v128.load(words(GRAIN, cell));
      const drying = f32x4.splat(dryingScale * load<f32>(words(DRYING, squareOf(cell))));
      let water = v128.load(words(WATER, cell));
      const exposure = v128.and(v128.load(exposures + (n << 2)), i32x4.ne(water, none));
      let soaked = v128.load(words(SOAKED, cell));

      const room = sub(
        mul(capacity, sub(all(1.25), mul(grain, all(0.5)))),
        f32x4.convert_i32x4_s(soaked),
      );
      const sunk = i32x4.min_s(water, whole(mul(positive(room), all(SOAK_SHARE))));
      water = i32x4.sub(water, sunk);
      soaked = i32x4.add(soaked, sunk);
      const airing = mul(drying, turns);
      const rate = mul(mul(airing, all(EVAPORATION)), add(all(1), mul(exposure, all(RIM_DRYING))));
      const fromTop = i32x4.min_s(water, whole(rate));
      water = i32x4.sub(water, fromTop);
      const isDrained = i32x4.eq(water, none);
      const fromWithin = v128.and(
        i32x4.min_s(soaked, whole(mul(airing, all(DAMP_EVAPORATION)))),
        isDrained,
      );
      soaked = i32x4.sub(soaked, fromWithin);
      const gone = i32x4.add(fromTop, fromWithin);
      dried = i64x2.add(
        dried,
        i64x2.add(i64x2.extend_low_i32x4_u(gone), i64x2.extend_high_i32x4_u(gone)),
      );
      v128.store(words(WATER, cell), water);
      v128.store(words(SOAKED, cell), soaked);

      const slots = load<i32>(words(HOLDS, tileOf(cell)));
      const isDry = v128.and(isDrained, i32x4.eq(soaked, none));
      if (!v128.any_true(water)) {
        inline.always(settle(slots, cell, none, none, isDrained, isDry));
        continue;
      }
      const depth = f32x4.convert_i32x4_s(water);
      const hollow = add(all(1), mul(sub(all(0.5), grain), all(2 * GRANULATION)));
      const trap = add(all(1), mul(exposure, all(RIM_SETTLING)));
      const shallow = div(all(SETTLING * SETTLING_DEPTH), add(depth, all(SETTLING_DEPTH)));
      const settling = mul(mul(hollow, trap), shallow);
      const across = amounts(words(FLOW_X, cell));
      const down = amounts(words(FLOW_Y, cell));
      const rush = add(mul(across, across), mul(down, down));
      const ground = add(
        add(grain, v128.load(words(GRAIN, cell + 3))),
        add(v128.load(words(GRAIN, cell + 3 * ROW)), v128.load(words(GRAIN, cell + 2 * ROW + 2))),
      );
      const shelter = mul(positive(sub(all(OPEN_GROUND), ground)), all(SHELTER));
      const slowest = mul(
        mul(add(depth, all(1)), add(all(SCOURS_FROM), shelter)),
        mul(drying, drying),
      );
      const excess = sub(div(rush, mul(slowest, slowest)), all(1));
      const force = mul(sub(depth, all(SCOURING_DEPTH)), all(SCOURING_RISE));
      const scouring = positive(least(least(excess, force), all(SCOURING)));
      const deep = mul(depth, depth);
      const lifting = add(
        div(mul(deep, all(LIFTING)), add(deep, all(LIFTING_DEPTH * LIFTING_DEPTH))),
        scouring,
      );
      inline.always(settle(slots, cell, settling, lifting, isDrained, isDry));
    }
  }
  return <f64>(i64x2.extract_lane(dried, 0) + i64x2.extract_lane(dried, 1));
}
