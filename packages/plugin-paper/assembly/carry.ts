// src/kernels/carry.ts defines and explains all of this.
import {
  ACTIVE,
  DUST,
  DUST_MATERIAL,
  EAST,
  FILM,
  FILM_MATERIAL,
  FROM_ABOVE,
  GOOP,
  GOOP_MATERIAL,
  NORTH,
  OVERRUN,
  ROW,
  SET,
  SHARES,
  SOUTH,
  WEST,
} from '../src/kernels/constants';
import { add, all, amounts, bytes, div, most, mul, positive, sub, whole, words } from './lanes';

export function tileOf(cell: i32): i32 {
  return ((cell >> 13) << 5) + ((cell & (ROW - 1)) >> 4);
}

export function materialsOf(slot: i32): i32 {
  return slot === GOOP
    ? GOOP_MATERIAL
    : slot === FILM
      ? FILM_MATERIAL
      : slot === DUST
        ? DUST_MATERIAL
        : 0;
}

export function isOpenBelow(cell: i32): bool {
  return ((cell >> 9) & 15) !== 15 || load<u8>(bytes(ACTIVE, tileOf(cell) + 32)) !== 0;
}

export function unsetShare(slot: i32, cell: i32, depth: v128): v128 {
  if (slot !== GOOP) return all(1);
  return positive(sub(all(1), div(amounts(words(SET, cell)), most(depth, all(1)))));
}

export function closeRow(width: i32): void {
  store<f32>(words(SHARES, EAST + width - 1), 0);
  store<f32>(words(SHARES, WEST + width - 1), 0);
}

export function isMoving(x: i32): bool {
  const at = words(SHARES, x);
  const across = add(v128.load(at, EAST * 4), v128.load(at, WEST * 4));
  return v128.any_true(add(across, add(v128.load(at, SOUTH * 4), v128.load(at, NORTH * 4))));
}

export function carryRow(slots: i32, cell: i32, width: i32): void {
  const shares = words(SHARES, 0);
  for (let left = slots; left !== 0; left &= left - 1) {
    const slot = ctz(left);
    const row = words(slot, cell);
    const fromAbove = words(FROM_ABOVE, slot * ROW + (cell & (ROW - 1)));
    let before = i32x4.splat(0);
    for (let at: usize = 0; at < <usize>(width << 2); at += 16) {
      const held = v128.load(row + at);
      const here = f32x4.convert_i32x4_s(held);
      const east = whole(
        sub(
          mul(v128.load(shares + at, EAST * 4), here),
          mul(v128.load(shares + at, WEST * 4), amounts(row + at + 4)),
        ),
      );
      const south = whole(
        sub(
          mul(v128.load(shares + at, SOUTH * 4), here),
          mul(v128.load(shares + at, NORTH * 4), amounts(row + at + ROW * 4)),
        ),
      );
      const gained = i32x4.add(
        v128.shuffle<i32>(before, east, 3, 4, 5, 6),
        v128.load(fromAbove + at),
      );
      v128.store(row + at, i32x4.sub(i32x4.add(held, gained), i32x4.add(east, south)));
      v128.store(fromAbove + at, south);
      before = east;
    }
  }
}

function overrun(slot: i32, share: i32, from: i32, to: i32): void {
  const moving = load<f32>(words(SHARES, share));
  if (
    moving > 0 &&
    (moving + <f32>OVERRUN) * <f32>load<i32>(words(slot, from)) > <f32>load<i32>(words(slot, to))
  ) {
    store<u8>(bytes(materialsOf(slot), to), load<u8>(bytes(materialsOf(slot), from)));
  }
}

export function handOverRow(slot: i32, cell: i32, width: i32): void {
  const materials = bytes(materialsOf(slot), cell);
  for (let x = 0; x < width; x += 4) {
    const four = load<u32>(materials + x);
    if (four === load<u32>(materials + x + 1) && four === load<u32>(materials + x + ROW)) continue;
    if (!isMoving(x)) continue;
    for (let i = x; i < x + 4; i++) {
      overrun(slot, EAST + i, cell + i, cell + i + 1);
      overrun(slot, WEST + i, cell + i + 1, cell + i);
      overrun(slot, SOUTH + i, cell + i, cell + i + ROW);
      overrun(slot, NORTH + i, cell + i + ROW, cell + i);
    }
  }
}
