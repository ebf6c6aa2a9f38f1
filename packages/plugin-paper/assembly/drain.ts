// src/kernels/drain.ts is the twin of this file.
import {
  FILM,
  FOUR,
  FOUR_CHANGED,
  FOUR_SHARES,
  FOUR_TAKEN,
  FOURS,
  GOOP,
  GOOP_MATERIAL,
  HOLDS,
  MOST_DRAINED,
  SETTLED,
  WASH,
} from '../src/kernels/constants';
import { tileOf } from './carry';
import { all, mul, pointerTable, whole, words } from './lanes';

/** Drains the layers that go by one set of shares. No branch depends on an amount, so the waits for memory overlap. */
function drainBy(shares: v128, four: usize, layers: i32): v128 {
  let changed = i32x4.splat(0);
  if (!v128.any_true(shares)) return changed;
  const pointers = pointerTable();
  const offset = load<i32>(four) << 2;
  const isWhole = f32x4.ge(shares, all(1));
  for (let rest = layers; rest !== 0; rest &= rest - 1) {
    const bit = ctz(rest);
    const array = select(bit, bit - GOOP_MATERIAL + SETTLED, bit < GOOP_MATERIAL);
    const address = load<u32>(pointers + (array << 2)) + offset;
    const held = v128.load(address);
    const there = i32x4.min_s(held, i32x4.splat(MOST_DRAINED));
    const part = whole(f32x4.ceil(mul(f32x4.convert_i32x4_s(there), shares)));
    const amount = v128.bitselect(there, i32x4.min_s(there, part), isWhole);
    v128.store(address, i32x4.sub(held, amount));
    const pairs = i32x4.add(amount, v128.shuffle<i32>(amount, amount, 2, 3, 0, 1));
    const taken = i32x4.extract_lane(pairs, 0) + i32x4.extract_lane(pairs, 1);
    store<i32>(four + (bit << 2), taken, 4 * FOUR_TAKEN);
    const isNone = i32x4.eq(amount, i32x4.splat(0));
    changed = v128.or(changed, v128.andnot(i32x4.splat(rest & -rest), isNone));
  }
  return changed;
}

export function drain(count: i32, layers: i32): void {
  for (let n = 0, four = words(FOURS, 0); n < count; n++, four += 4 * FOUR) {
    const held = load<i32>(words(HOLDS, tileOf(load<i32>(four))));
    const mayHold = held | (((held >> WASH) & 31) << GOOP_MATERIAL) | (31 << (GOOP_MATERIAL + 5));
    let changed = i32x4.splat(0);
    for (let set = 0; set < 3; set++) {
      const own = set === 0 ? (1 << GOOP) - 1 : set === 1 ? (1 << FILM) - (1 << GOOP) : -1 << FILM;
      const shares = v128.load(four + (set << 4), 4 * FOUR_SHARES);
      changed = v128.or(changed, inline.always(drainBy(shares, four, layers & mayHold & own)));
    }
    v128.store(four, changed, 4 * FOUR_CHANGED);
  }
}
