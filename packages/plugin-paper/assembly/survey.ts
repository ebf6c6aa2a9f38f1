import {
  AT_BOTTOM,
  AT_LEFT,
  AT_RIGHT,
  AT_TOP,
  DRIED,
  FULL_CELL,
  MOVING,
  OVERFULL,
  ROW,
  SETTLED,
  SOAP,
  WASH,
} from '../src/kernels/constants';
import { fetch, words } from './lanes';

export function survey(array: i32, first: i32): i32 {
  const corner = words(array, first);
  if (load<i32>(corner) !== 0 && load<i32>(corner, (15 * ROW + 15) * 4) !== 0)
    return MOVING | AT_LEFT | AT_RIGHT | AT_TOP | AT_BOTTOM;
  let left = i32x4.splat(0);
  let right = left;
  let flags = 0;
  for (let y = 0; y < 16; y++) {
    const row = corner + y * ROW * 4;
    const a = v128.load(row);
    const d = v128.load(row, 48);
    left = v128.or(left, a);
    right = v128.or(right, d);
    if (v128.any_true(v128.or(v128.or(a, d), v128.or(v128.load(row, 16), v128.load(row, 32))))) {
      flags |= MOVING | (y === 0 ? AT_TOP : 0) | (y === 15 ? AT_BOTTOM : 0);
    }
  }
  return (
    flags |
    (i32x4.extract_lane(left, 0) ? AT_LEFT : 0) |
    (i32x4.extract_lane(right, 3) ? AT_RIGHT : 0)
  );
}

function bitsIn(array: i32, first: i32): i32 {
  let bits = i32x4.splat(0);
  for (let row = words(array, first), y = 0; y < 16; y++, row += ROW * 4) {
    const left = v128.or(v128.load(row), v128.load(row, 16));
    bits = v128.or(bits, v128.or(left, v128.or(v128.load(row, 32), v128.load(row, 48))));
  }
  const half = i64x2.extract_lane(bits, 0) | i64x2.extract_lane(bits, 1);
  return <i32>(half | (half >>> 32));
}

export function slotsIn(first: i32, slots: i32): i32 {
  for (let rest = slots; rest !== 0; rest &= rest - 1) inline.always(fetch(ctz(rest), first));
  for (let k = 0; k < 5; k++) {
    if (slots & (1 << (WASH + k))) inline.always(fetch(SETTLED + k, first));
    inline.always(fetch(DRIED + k, first));
  }
  let found = 0;
  let all = 0;
  for (let rest = slots; rest !== 0; rest &= rest - 1) {
    const slot = ctz(rest);
    let bits = bitsIn(slot, first);
    if (slot >= WASH && slot < SOAP) bits |= bitsIn(SETTLED + slot - WASH, first);
    if (bits !== 0) found |= 1 << slot;
    all |= bits;
  }
  for (let k = 0; k < 5; k++) all |= bitsIn(DRIED + k, first);
  return all >= FULL_CELL ? found | OVERFULL : found;
}
