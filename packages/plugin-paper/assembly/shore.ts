// How dry paper holds water back. src/kernels/flow.ts is the twin of this file, and explains it.
import {
  CAPACITY,
  GRAIN,
  HOLD_DAMP,
  HOLD_DRY,
  HOLD_SCALE,
  HOLD_WAX,
  MOST_WETTING,
  ROW,
  SOAKED,
  SOAP,
  SOAP_WETTING,
  TENSION,
  UNEVENNESS,
  WATER,
  WAX,
} from '../src/kernels/constants';
import { add, all, amounts, bytes, least, mul, param, sub, widened, words } from './lanes';

/** Negative: −1 for each wet cell within two. */
function wetAround(cell: i32): v128 {
  let count = i32x4.splat(0);
  const one = i32x4.splat(1);
  for (let y = 0, row = words(WATER, cell - 2 * ROW - 2); y < 5; y++, row += 4 * ROW) {
    const left = i32x4.add(i32x4.min_s(v128.load(row), one), i32x4.min_s(v128.load(row, 4), one));
    const right = i32x4.add(
      i32x4.min_s(v128.load(row, 12), one),
      i32x4.min_s(v128.load(row, 16), one),
    );
    count = i32x4.sub(
      count,
      i32x4.add(i32x4.add(left, right), i32x4.min_s(v128.load(row, 8), one)),
    );
  }
  return f32x4.convert_i32x4_s(count);
}

function mayEnter(cell: i32, urge: v128): v128 {
  const damp = least(mul(amounts(words(SOAKED, cell)), all(2.5 / CAPACITY)), all(1));
  const grain = v128.load(words(GRAIN, cell));
  const tension = add(all(1 + 10 * TENSION), mul(wetAround(cell), all(TENSION)));
  const dry = mul(
    mul(mul(all(HOLD_DRY), f32x4.splat(param(HOLD_SCALE))), tension),
    add(all(1 - UNEVENNESS / 2), mul(grain, all(UNEVENNESS))),
  );
  const hold = add(dry, mul(damp, sub(mul(all(HOLD_DAMP), add(grain, all(0.5))), dry)));
  const wax = f32x4.convert_i32x4_s(widened(bytes(WAX, cell)));
  return f32x4.gt(urge, add(hold, mul(wax, all(HOLD_WAX))));
}

function urgeOf(cell: i32, depth: v128): v128 {
  const soap = mul(amounts(words(SOAP, cell)), all(SOAP_WETTING));
  return add(depth, least(soap, mul(depth, all(MOST_WETTING))));
}

/** Clears the lanes of a flux that would run onto dry paper which holds it back. */
export function heldBack(flux: v128, from: i32, to: i32, lean: v128): v128 {
  const urge = mul(urgeOf(from, amounts(words(WATER, from))), add(all(1), lean));
  return v128.and(flux, v128.or(f32x4.gt(amounts(words(WATER, to)), all(0)), mayEnter(to, urge)));
}
