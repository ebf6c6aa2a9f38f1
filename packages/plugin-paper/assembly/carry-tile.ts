// src/kernels/carry-tile.ts is the twin of this file, and explains it.
import { TILES_ACROSS } from '@splodge/kernel';
import {
  ACROSS,
  GOOP_MATERIAL,
  HOLDS,
  IS_OWED,
  OWED,
  OWED_ACROSS,
  ROW,
  TEMP,
} from '../src/kernels/constants';
import { tileOf } from './carry';
import { bytes, mul, sub, whole, words } from './lanes';

/** Bytes into `temp`: for each cell of the tile, its share that goes on, and the next cell's that comes back. */
export const FORTH = 0;
export const BACK = 1024;
/** The caller may use `temp` from here on. */
export const TILE_TEMP = 2048;

/** Nothing crosses the tile's last edges. */
export function closeTile(axis: i32): void {
  const shares = words(TEMP, axis === ACROSS ? 15 : 240);
  for (let n = 0; n < 16; n++) {
    store<f32>(shares + (n << (axis === ACROSS ? 6 : 2)), 0, FORTH);
    store<f32>(shares + (n << (axis === ACROSS ? 6 : 2)), 0, BACK);
  }
}

function fluxOf(held: v128, next: v128, forth: v128, back: v128): v128 {
  return whole(
    sub(mul(forth, f32x4.convert_i32x4_s(held)), mul(back, f32x4.convert_i32x4_s(next))),
  );
}

function carryAcross(layer: usize, temp: usize, owed: usize, rows: i32): void {
  for (let rest = rows; rest !== 0; rest &= rest - 1) {
    const y = ctz(rest);
    const row = layer + y * 4 * ROW;
    const shares = temp + (y << 6);
    const a = v128.load(row);
    const b = v128.load(row, 16);
    const c = v128.load(row, 32);
    const d = v128.load(row, 48);
    const ab = fluxOf(a, v128.load(row, 4), v128.load(shares, FORTH), v128.load(shares, BACK));
    const bc = fluxOf(
      b,
      v128.load(row, 20),
      v128.load(shares, FORTH + 16),
      v128.load(shares, BACK + 16),
    );
    const cd = fluxOf(
      c,
      v128.load(row, 36),
      v128.load(shares, FORTH + 32),
      v128.load(shares, BACK + 32),
    );
    const on = fluxOf(
      d,
      v128.load(row, 52),
      v128.load(shares, FORTH + 48),
      v128.load(shares, BACK + 48),
    );
    const before = v128.load32_splat(owed + (y << 2));
    v128.store(row, i32x4.add(i32x4.sub(a, ab), v128.shuffle<i32>(before, ab, 3, 4, 5, 6)));
    v128.store(row, i32x4.add(i32x4.sub(b, bc), v128.shuffle<i32>(ab, bc, 3, 4, 5, 6)), 16);
    v128.store(row, i32x4.add(i32x4.sub(c, cd), v128.shuffle<i32>(bc, cd, 3, 4, 5, 6)), 32);
    v128.store(row, i32x4.add(i32x4.sub(d, on), v128.shuffle<i32>(cd, on, 3, 4, 5, 6)), 48);
    v128.store32_lane(owed + (y << 2), on, 3);
  }
}

function carryDown(layer: usize, temp: usize, owed: usize, rows: i32): void {
  let a = v128.load(owed);
  let b = v128.load(owed, 16);
  let c = v128.load(owed, 32);
  let d = v128.load(owed, 48);
  for (let rest = rows; rest !== 0; rest &= rest - 1) {
    const y = ctz(rest);
    const row = layer + y * 4 * ROW;
    const shares = temp + (y << 6);
    let held = v128.load(row);
    let kept = i32x4.add(held, a);
    a = fluxOf(held, v128.load(row, 4 * ROW), v128.load(shares, FORTH), v128.load(shares, BACK));
    v128.store(row, i32x4.sub(kept, a));
    held = v128.load(row, 16);
    kept = i32x4.add(held, b);
    b = fluxOf(
      held,
      v128.load(row, 4 * ROW + 16),
      v128.load(shares, FORTH + 16),
      v128.load(shares, BACK + 16),
    );
    v128.store(row, i32x4.sub(kept, b), 16);
    held = v128.load(row, 32);
    kept = i32x4.add(held, c);
    c = fluxOf(
      held,
      v128.load(row, 4 * ROW + 32),
      v128.load(shares, FORTH + 32),
      v128.load(shares, BACK + 32),
    );
    v128.store(row, i32x4.sub(kept, c), 32);
    held = v128.load(row, 48);
    kept = i32x4.add(held, d);
    d = fluxOf(
      held,
      v128.load(row, 4 * ROW + 48),
      v128.load(shares, FORTH + 48),
      v128.load(shares, BACK + 48),
    );
    v128.store(row, i32x4.sub(kept, d), 48);
  }
  v128.store(owed, a);
  v128.store(owed, b, 16);
  v128.store(owed, c, 32);
  v128.store(owed, d, 48);
}

function isAnyIn(at: usize): bool {
  return v128.any_true(
    v128.or(
      v128.or(v128.load(at), v128.load(at, 16)),
      v128.or(v128.load(at, 32), v128.load(at, 48)),
    ),
  );
}

/** Whether a layer has anything just beyond a tile. */
function isBeyond(layer: usize, axis: i32): bool {
  if (axis !== ACROSS) return isAnyIn(layer + 16 * 4 * ROW);
  let any = 0;
  for (let y = 0; y < 16; y++) any |= load<i32>(layer + y * 4 * ROW, 64);
  return any !== 0;
}

/** `moving` has a bit for each row with any share. What crosses the last edges is owed to the next tile. */
export function carryTile(slots: i32, first: i32, axis: i32, moving: i32, isOpen: bool): void {
  const column = axis === ACROSS ? OWED_ACROSS : (first & (ROW - 1)) >> 4;
  // The slots that are owed, and then the rows.
  const debts = bytes(IS_OWED, TILES_ACROSS + (column << 3));
  const rows = moving | load<i32>(debts, 4) | (axis === ACROSS ? 0 : (moving << 1) & 0xffff);
  if (rows === 0) return;
  const holds = words(HOLDS, tileOf(first));
  let near = load<i32>(debts) | (slots & load<i32>(holds));
  const beyond = isOpen ? slots & load<i32>(holds + (axis === ACROSS ? 4 : 4 * TILES_ACROSS)) : 0;
  for (let rest = beyond & ~near; rest !== 0; rest &= rest - 1)
    if (isBeyond(words(ctz(rest), first), axis)) near |= rest & -rest;
  store<i32>(holds, load<i32>(holds) | near);

  const temp = words(TEMP, 0);
  let owing = 0;
  for (let rest = near; rest !== 0; rest &= rest - 1) {
    const slot = ctz(rest);
    const owed = words(OWED, (GOOP_MATERIAL * column + slot) << 4);
    if (axis === ACROSS) carryAcross(words(slot, first), temp, owed, rows);
    else carryDown(words(slot, first), temp, owed, rows);
    if (isAnyIn(owed)) owing |= 1 << slot;
  }
  store<i32>(debts, owing);
  store<i32>(debts, owing === 0 ? 0 : axis === ACROSS ? moving : 1, 4);
}
