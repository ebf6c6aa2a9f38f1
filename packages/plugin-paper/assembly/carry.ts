// src/kernels/carry.ts is the twin of this file, and explains it.
import { TILES_ACROSS } from '@splodge/kernel';
import {
  ACTIVE,
  DUST,
  DUST_MATERIAL,
  EAST,
  FILM,
  FILM_MATERIAL,
  GOOP,
  GOOP_MATERIAL,
  HOLDS,
  IS_OWED,
  NORTH,
  OVERRUN,
  OWED,
  ROW,
  ROW_BITS,
  SET,
  SHARES,
  SOUTH,
  TRACES,
  WATER,
  WEST,
  WITH_GOOP,
  WITH_WATER,
} from '../src/kernels/constants';
import {
  add,
  all,
  amounts,
  bytes,
  div,
  most,
  mul,
  pointerTable,
  positive,
  sub,
  whole,
  widened,
  words,
} from './lanes';

export function tileOf(cell: i32): i32 {
  return ((cell >> (ROW_BITS + 4)) << (ROW_BITS - 4)) + ((cell & (ROW - 1)) >> 4);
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
  return (
    ((cell >> ROW_BITS) & 15) !== 15 || load<u8>(bytes(ACTIVE, tileOf(cell) + TILES_ACROSS)) !== 0
  );
}

export function unsetShare(slot: i32, cell: i32, depth: v128): v128 {
  if (slot !== GOOP) return all(1);
  return positive(sub(all(1), div(amounts(words(SET, cell)), most(depth, all(1)))));
}

export function closeRow(width: i32): void {
  store<f32>(words(SHARES, EAST + width - 1), 0);
  store<f32>(words(SHARES, WEST + width - 1), 0);
}

export function slotsWith(slot: i32): i32 {
  return slot === WATER ? WITH_WATER : slot === GOOP ? WITH_GOOP : 1 << slot;
}

/** Moves one slot of four cells. `owed` and `fromWest` are where that slot's debts are kept. */
function carry(address: usize, shares: usize, owed: usize, fromWest: v128): v128 {
  const held = v128.load(address);
  const here = f32x4.convert_i32x4_s(held);
  const beside = f32x4.convert_i32x4_s(v128.load(address, 4));
  const below = f32x4.convert_i32x4_s(v128.load(address, ROW * 4));
  const east = whole(
    sub(mul(v128.load(shares, EAST * 4), here), mul(v128.load(shares, WEST * 4), beside)),
  );
  const south = whole(
    sub(mul(v128.load(shares, SOUTH * 4), here), mul(v128.load(shares, NORTH * 4), below)),
  );
  const gained = i32x4.add(v128.shuffle<i32>(fromWest, east, 3, 4, 5, 6), v128.load(owed));
  v128.store(address, i32x4.sub(i32x4.add(held, gained), i32x4.add(east, south)));
  v128.store(owed, south);
  return east;
}

function isMoving(shares: usize): i32 {
  const across = v128.or(v128.load(shares, EAST * 4), v128.load(shares, WEST * 4));
  const down = v128.or(v128.load(shares, SOUTH * 4), v128.load(shares, NORTH * 4));
  return <i32>v128.any_true(f32x4.abs(v128.or(across, down)));
}

/** `owed` has the slots of a tile's width side by side, so that one stretch of memory serves them all. */
export function carryRow(slots: i32, cell: i32, width: i32): i32 {
  const pointers = pointerTable();
  const fromWest = words(OWED, GOOP_MATERIAL * ROW);
  const isOwed = bytes(IS_OWED, 0);
  let shares = words(SHARES, 0);
  let holds = words(HOLDS, tileOf(cell));
  let moved = 0;
  let wasMoving = 0;
  for (let at = cell; at < cell + width; at += 16, shares += 64, holds += 4) {
    const column = (at & (ROW - 1)) >> 4;
    // A bit for each four cells that have a share, and then for those that may gain or lose.
    const moves =
      inline.always(isMoving(shares)) |
      (inline.always(isMoving(shares + 16)) << 1) |
      (inline.always(isMoving(shares + 32)) << 2) |
      (inline.always(isMoving(shares + 48)) << 3);
    const changes = moves | (moves << 1) | wasMoving | load<u8>(isOwed + column);
    if (changes === 0) continue;
    store<u8>(isOwed + column, moves);
    wasMoving = moves >> 3;
    moved |= i32(moves !== 0) << column;

    const own = load<i32>(holds);
    const y = (at >> ROW_BITS) & 15;
    let near =
      slots &
      (own |
        (y === 0
          ? load<i32>(holds - 4 * TILES_ACROSS)
          : y === 15
            ? load<i32>(holds, 4 * TILES_ACROSS)
            : 0));
    // What lies to either side matters only where it has reached the tile's edge.
    for (
      let rest = slots & ~near & (load<i32>(holds - 4) | load<i32>(holds, 4));
      rest !== 0;
      rest &= rest - 1
    ) {
      const slot = ctz(rest);
      if (load<i32>(fromWest + (slot << 4), 12) | load<i32>(words(slot, at + 16)))
        near |= 1 << slot;
    }
    const debts = words(OWED, GOOP_MATERIAL * 16 * column);
    for (let rest = near; rest !== 0; rest &= rest - 1) {
      const slot = ctz(rest);
      const address = load<u32>(pointers + (slot << 2)) + (at << 2);
      const owed = debts + (slot << 6);
      let east = v128.load(fromWest + (slot << 4));
      if (changes & 1) east = inline.always(carry(address, shares, owed, east));
      if (changes & 2) east = inline.always(carry(address + 16, shares + 16, owed + 16, east));
      if (changes & 4) east = inline.always(carry(address + 32, shares + 32, owed + 32, east));
      if (changes & 8) east = inline.always(carry(address + 48, shares + 48, owed + 48, east));
      v128.store(fromWest + (slot << 4), east);
    }
    for (let rest = near & ~own; rest !== 0; rest &= rest - 1) {
      const row = words(ctz(rest), at);
      const any = v128.or(
        v128.or(v128.load(row), v128.load(row, 16)),
        v128.or(v128.load(row, 32), v128.load(row, 48)),
      );
      if (v128.any_true(any)) store<i32>(holds, load<i32>(holds) | (rest & -rest));
    }
  }
  return moved;
}

function overrun(slot: i32, share: i32, from: i32, to: i32): void {
  const moving = load<f32>(words(SHARES, share));
  if (!(moving > 0) || load<i32>(words(slot, from)) === 0) return;
  store<u8>(bytes(TRACES, to), load<u8>(bytes(TRACES, to)) | load<u8>(bytes(TRACES, from)));
  if (
    slot !== WATER &&
    (moving + <f32>OVERRUN) * <f32>load<i32>(words(slot, from)) > <f32>load<i32>(words(slot, to))
  ) {
    store<u8>(bytes(materialsOf(slot), to), load<u8>(bytes(materialsOf(slot), from)));
  }
}

/** The lanes in which `overrun` would change anything. */
function overruns(slot: i32, moving: v128, from: i32, to: i32): v128 {
  const held = amounts(words(slot, from));
  const traces = bytes(TRACES, 0);
  const materials = bytes(materialsOf(slot), 0);
  let news = v128.andnot(widened(traces + from), widened(traces + to));
  if (slot !== WATER) {
    const isLarger = f32x4.gt(mul(add(moving, all(OVERRUN)), held), amounts(words(slot, to)));
    const strange = v128.xor(widened(materials + from), widened(materials + to));
    news = v128.or(news, v128.and(isLarger, strange));
  }
  return v128.and(news, v128.and(f32x4.gt(moving, all(0)), f32x4.ne(held, all(0))));
}

function isAnyOverrun(slot: i32, shares: usize, cell: i32): bool {
  const east = inline.always(overruns(slot, v128.load(shares, EAST * 4), cell, cell + 1));
  const west = inline.always(overruns(slot, v128.load(shares, WEST * 4), cell + 1, cell));
  const south = inline.always(overruns(slot, v128.load(shares, SOUTH * 4), cell, cell + ROW));
  const north = inline.always(overruns(slot, v128.load(shares, NORTH * 4), cell + ROW, cell));
  return v128.any_true(v128.or(v128.or(east, west), v128.or(south, north)));
}

function isEven(at: usize): bool {
  const four = load<u32>(at);
  return four === load<u32>(at, 1) && four === load<u32>(at, ROW);
}

export function handOverRow(slot: i32, cell: i32, width: i32): void {
  const materials = bytes(materialsOf(slot), cell);
  const traces = bytes(TRACES, cell);
  const shares = words(SHARES, 0);
  for (let x = 0; x < width; x += 4) {
    if (!inline.always(isMoving(shares + (x << 2)))) continue;
    if (isEven(traces + x) && (slot === WATER || isEven(materials + x))) continue;
    if (!isAnyOverrun(slot, shares + (x << 2), cell + x)) continue;
    for (let i = x; i < x + 4; i++) {
      overrun(slot, EAST + i, cell + i, cell + i + 1);
      overrun(slot, WEST + i, cell + i + 1, cell + i);
      overrun(slot, SOUTH + i, cell + i, cell + i + ROW);
      overrun(slot, NORTH + i, cell + i + ROW, cell + i);
    }
  }
}
