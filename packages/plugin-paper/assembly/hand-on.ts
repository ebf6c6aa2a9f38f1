// src/kernels/hand-on.ts is the twin of this file, and explains it.
import {
  DUST,
  OVERRUN,
  RIDING,
  SHOVED_ACROSS,
  SHOVED_DOWN,
  TEMP,
  TRACES,
  WATER,
} from '../src/kernels/constants';
import { materialsOf } from './carry';
import { add, all, amounts, bytes, mul, whole, words } from './lanes';

/** Words into `temp`: where in the row each four of cells is that gives or gets anything, in the order of the push. */
export const SHOVED_FOURS = SHOVED_DOWN + SHOVED_DOWN - SHOVED_ACROSS;

/** A swizzle that moves each lane to the next that the push comes to, and leaves the first empty. */
export function onward(stepX: i32): v128 {
  return stepX < 0
    ? i32x4(0x07060504, 0x0b0a0908, 0x0f0e0d0c, -1)
    : i32x4(-1, 0x03020100, 0x07060504, 0x0b0a0908);
}

/** A swizzle that moves the last lane of one four to the first of the next. */
export function over(stepX: i32): v128 {
  return stepX < 0 ? i32x4(-1, -1, -1, 0x03020100) : i32x4(0x0f0e0d0c, -1, -1, -1);
}

/** Copies bytes from four cells to their neighbours. `across` and `down` have a bit for each lane that does so. */
function copy(at: usize, stepX: i32, toBelow: i32, across: i32, down: i32, kept: i32): void {
  const four = load<u32>(at);
  const news = (four ^ load<u32>(at + stepX)) | (four ^ load<u32>(at + toBelow));
  if ((across | down) === 0 || (news & (kept ? four : -1)) === 0) return;
  for (let i = 0, lane = stepX < 0 ? 3 : 0; i < 4; i++, lane += stepX) {
    const from = at + lane;
    const own = <i32>load<u8>(from);
    const beside = <i32>load<u8>(from + stepX);
    const below = <i32>load<u8>(from + toBelow);
    store<u8>(from + stepX, select(own | (beside & kept), beside, (across >> lane) & 1));
    store<u8>(from + toBelow, select(own | (below & kept), below, (down >> lane) & 1));
  }
}

export function handOnRow(
  slot: i32,
  slots: i32,
  start: i32,
  count: i32,
  stepX: i32,
  toBelow: i32,
): i32 {
  const temp = words(TEMP, 0);
  const toNext = onward(stepX);
  const toFirst = over(stepX);
  let moved = 0;
  for (let rest = slots; rest !== 0; rest &= rest - 1) {
    const each = ctz(rest);
    const row = words(each, start);
    const pace = all(each === DUST && slot !== DUST ? RIDING : 1);
    let across = all(0);
    let any = all(0);
    for (let n = 0; n < count; n++) {
      const x = load<i32>(temp + (n << 2), 4 * SHOVED_FOURS);
      const at = row + (x << 2);
      const here = v128.load(at);
      const arriving = v128.swizzle(across, toFirst);
      if (!v128.any_true(v128.or(here, arriving))) {
        across = all(0);
        continue;
      }
      const share = mul(v128.load(temp + (x << 2), 4 * SHOVED_ACROSS), pace);
      const own = add(f32x4.convert_i32x4_s(here), arriving);
      // Each round gets one more lane right.
      let passing = v128.swizzle(mul(own, share), toNext);
      passing = v128.swizzle(mul(add(own, passing), share), toNext);
      passing = v128.swizzle(mul(add(own, passing), share), toNext);
      const held = add(own, passing);
      across = mul(held, share);
      const down = mul(held, mul(v128.load(temp + (x << 2), 4 * SHOVED_DOWN), pace));
      const below = v128.load(at + (toBelow << 2));
      any = v128.or(any, v128.or(across, down));

      if (each === slot || each === DUST) {
        const goesAcross = i32x4.bitmask(f32x4.gt(across, all(0)));
        const goesDown = i32x4.bitmask(f32x4.gt(down, all(0)));
        inline.always(copy(bytes(TRACES, start + x), stepX, toBelow, goesAcross, goesDown, 255));
        const weight = mul(held, all(OVERRUN));
        const overBeside = f32x4.gt(add(across, weight), amounts(at + (stepX << 2)));
        const overBelow = f32x4.gt(add(down, weight), f32x4.convert_i32x4_s(below));
        // biome-ignore format: the cells, and then the lanes
        if (each !== WATER) inline.always(copy(
          bytes(materialsOf(each), start + x), stepX, toBelow,
          goesAcross & i32x4.bitmask(overBeside), goesDown & i32x4.bitmask(overBelow), 0,
        ));
      }
      const fallen = whole(down);
      const gained = whole(v128.or(arriving, passing));
      v128.store(at + (toBelow << 2), i32x4.add(below, fallen));
      v128.store(at, i32x4.sub(i32x4.add(here, gained), i32x4.add(whole(across), fallen)));
    }
    if (v128.any_true(any)) moved |= rest & -rest;
  }
  return moved;
}
