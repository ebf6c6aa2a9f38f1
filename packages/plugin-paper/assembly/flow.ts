// src/kernels/flow.ts defines and explains all of this.
import {
  CAPACITY,
  DENT,
  DENT_DEPTH,
  DRAG_DEPTH,
  EAST,
  FLOW_X,
  FLOW_Y,
  GOOP,
  GRAIN,
  GUST_SHIFT,
  HOLD_DAMP,
  HOLD_DRY,
  LEAN,
  LEAST_LEAN,
  LEVELLING,
  MIXING,
  MIXING_DEPTH,
  MOST_FLOW,
  MOST_MOMENTUM,
  MOST_WETTING,
  NORTH,
  PUSH_X,
  PUSH_Y,
  ROW,
  SHARES,
  SLOPE_SHIFT,
  SOAKED,
  SOAP,
  SOAP_WETTING,
  SOUTH,
  TENSION,
  TOOTH,
  UNEVENNESS,
  UNIT,
  WATER,
  WEST,
} from '../src/kernels/constants';
import { carryRow, closeRow, isOpenBelow } from './carry';
import {
  add,
  all,
  amounts,
  bytes,
  div,
  least,
  most,
  mul,
  positive,
  sub,
  whole,
  widened,
  words,
} from './lanes';

function levelOf(cell: i32, water: v128): v128 {
  const dent = mul(f32x4.convert_i32x4_s(widened(bytes(DENT, cell))), all(DENT_DEPTH));
  const ground = sub(
    add(amounts(words(GOOP, cell)), mul(v128.load(words(GRAIN, cell)), all(TOOTH))),
    dent,
  );
  return add(water, ground);
}

/** Negative: −1 for each wet cell within two. */
function wetAround(cell: i32): v128 {
  let count = i32x4.splat(0);
  for (let y = -2; y <= 2; y++) {
    for (let x = -2; x <= 2; x++) {
      count = i32x4.add(
        count,
        i32x4.ne(v128.load(words(WATER, cell + y * ROW + x)), i32x4.splat(0)),
      );
    }
  }
  return f32x4.convert_i32x4_s(count);
}

function mayEnter(cell: i32, there: v128, urge: v128): v128 {
  const damp = least(mul(amounts(words(SOAKED, cell)), all(2.5 / CAPACITY)), all(1));
  const grain = v128.load(words(GRAIN, cell));
  const tension = add(all(1 + 10 * TENSION), mul(wetAround(cell), all(TENSION)));
  const dry = mul(
    mul(all(HOLD_DRY), tension),
    add(all(1 - UNEVENNESS / 2), mul(grain, all(UNEVENNESS))),
  );
  const hold = add(dry, mul(damp, sub(mul(all(HOLD_DAMP), add(grain, all(0.5))), dry)));
  return v128.or(f32x4.gt(there, all(0)), f32x4.gt(urge, hold));
}

function urgeOf(cell: i32, depth: v128): v128 {
  const soap = mul(amounts(words(SOAP, cell)), all(SOAP_WETTING));
  return add(depth, least(soap, mul(depth, all(MOST_WETTING))));
}

function within(value: f32, limit: f32): f32 {
  return max<f32>(-limit, min<f32>(limit, value));
}

function edge(
  cell: i32,
  next: i32,
  flux: usize,
  slope: f32,
  wind: f32,
  forth: usize,
  back: usize,
  isOpen: bool,
): void {
  const here = amounts(words(WATER, cell));
  const there = amounts(words(WATER, next));
  const deeper = most(here, there);
  if (!isOpen || !v128.any_true(deeper)) {
    v128.store(flux, all(0));
    v128.store(forth, all(0));
    v128.store(back, all(0));
    return;
  }
  const push = slope + wind;
  const drive = add(sub(levelOf(cell, here), levelOf(next, there)), f32x4.splat(push * <f32>UNIT));
  const kept = least(div(deeper, add(deeper, all(DRAG_DEPTH))), all(MOST_MOMENTUM));
  const wanted = add(mul(kept, amounts(flux)), mul(drive, all(LEVELLING)));

  const gust = within(wind, <f32>GUST_SHIFT);
  const shift = within(slope, <f32>SLOPE_SHIFT) + gust;
  let mostForth = mul(here, f32x4.splat(<f32>MOST_FLOW + shift));
  let mostBack = mul(there, f32x4.splat(<f32>MOST_FLOW - shift));
  const shallower = least(here, there);
  if (!i32x4.all_true(shallower)) {
    const lean = (push - within(push, <f32>LEAST_LEAN)) * <f32>LEAN;
    mostForth = v128.and(
      mostForth,
      mayEnter(next, there, mul(urgeOf(cell, here), f32x4.splat(1 + lean))),
    );
    mostBack = v128.and(
      mostBack,
      mayEnter(cell, here, mul(urgeOf(next, there), f32x4.splat(1 - lean))),
    );
  }
  const out = least(positive(wanted), mostForth);
  const home = least(positive(f32x4.neg(wanted)), mostBack);
  v128.store(flux, whole(sub(out, home)));

  const fibres = mul(
    f32x4.splat(<f32>MIXING * (1 - abs(gust) / <f32>GUST_SHIFT)),
    add(v128.load(words(GRAIN, cell)), all(0.5)),
  );
  const swapped = mul(mul(shallower, fibres), div(shallower, add(shallower, all(MIXING_DEPTH))));
  v128.store(forth, div(add(out, swapped), most(here, all(1))));
  v128.store(back, div(add(home, swapped), most(there, all(1))));
}

export function flow(slots: i32, first: i32, width: i32, slopeX: f32, slopeY: f32): void {
  for (let start = first; start < first + 16 * ROW; start += ROW) {
    for (let x = 0; x < width; x += 4) {
      const cell = start + x;
      const coarse = ((cell >> 12) << 6) + ((cell & (ROW - 1)) >> 3);
      const pushX = load<f32>(words(PUSH_X, coarse));
      const pushY = load<f32>(words(PUSH_Y, coarse));
      const shares = words(SHARES, x);
      edge(
        cell,
        cell + 1,
        words(FLOW_X, cell),
        slopeX,
        pushX,
        shares + EAST * 4,
        shares + WEST * 4,
        true,
      );
      edge(
        cell,
        cell + ROW,
        words(FLOW_Y, cell),
        slopeY,
        pushY,
        shares + SOUTH * 4,
        shares + NORTH * 4,
        isOpenBelow(cell),
      );
    }
    closeRow(width);
    store<i32>(words(FLOW_X, start + width - 1), 0);
    carryRow(slots, start, width);
  }
}
