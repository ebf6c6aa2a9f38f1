// src/kernels/creep.ts is the twin of this file, and explains it.
import {
  AFLOAT,
  AT_BOTTOM,
  AT_LEFT,
  AT_RIGHT,
  AT_TOP,
  BEAD,
  BEAT,
  BEFORE,
  CREEP,
  EAST,
  EDGE_SLOPE,
  FILM,
  FLOW_X,
  FLOW_Y,
  GOOP_LEAN,
  HOLDS,
  LEAST_ALONG,
  LEAST_CREEP,
  LEAST_CREEPS,
  MOST_COUNTED,
  MOST_CREEP,
  MOST_IGNORED,
  MOST_MOBILITY,
  MOVING,
  PADDED_ROW,
  RAFT_DEPTH,
  ROW,
  RUNNINESS,
  SHARES,
  SLIDES_BELOW,
  SLIDING,
  SLOPE_X,
  SLOPE_Y,
  SOUTH,
  STIFF_SHARE,
  STIFFNESS,
  TEMP,
  UNIT,
  WATER,
  WEST,
} from '../src/kernels/constants';
import {
  carryRow,
  closeRow,
  handOverRow,
  isOpenBelow,
  materialsOf,
  slotsWith,
  tileOf,
  unsetShare,
} from './carry';
import {
  add,
  all,
  amounts,
  bytes,
  div,
  fetch,
  least,
  most,
  mul,
  param,
  positive,
  property,
  SHORT_RUN,
  sub,
  words,
} from './lanes';

/** Bytes into `temp`, for each cell of this row: how readily it runs, its stiffness and its bead. */
const EASES = 0;
const STIFFNESSES = 4 * PADDED_ROW;
const BEADS = 8 * PADDED_ROW;

function shareOf(wanted: v128, depth: v128, smallest: v128): v128 {
  const flux = least(wanted, mul(depth, all(MOST_CREEP)));
  return v128.and(div(flux, most(depth, all(1))), f32x4.ge(flux, smallest));
}

/** `stored` is where this cell's values are in `temp`, and the three values after it are the next cell's. */
function edge(
  slot: i32,
  cell: i32,
  step: i32,
  address: usize,
  lean: v128,
  sideLean: v128,
  stored: usize,
  nextEase: v128,
  nextStiffness: v128,
  nextBead: v128,
  forth: usize,
): void {
  const side = step === 1 ? ROW * 4 : 4;
  const slope = param(step === 1 ? SLOPE_X : SLOPE_Y);
  const here = amounts(address);
  const there = amounts(address + step * 4);
  const drop = add(sub(here, there), lean);
  const across = add(
    mul(sub(amounts(address - side), amounts(address + side)), all(0.5)),
    sideLean,
  );
  const steepness = most(f32x4.sqrt(add(mul(drop, drop), mul(across, across))), all(1));

  const isForth = f32x4.gt(drop, all(0));
  const ease = v128.bitselect(v128.load(stored, EASES), nextEase, isForth);
  const stiffness = v128.bitselect(v128.load(stored, STIFFNESSES), nextStiffness, isForth);
  const ignored = least(mul(stiffness, all(STIFF_SHARE)), all(MOST_IGNORED));
  const ofTile = v128.load32_splat(words(LEAST_CREEPS, inline.always(tileOf(cell))));
  const along = most(div(f32x4.abs(drop), steepness), all(LEAST_ALONG));
  const smallest = most(mul(most(ofTile, ignored), along), all(LEAST_CREEP));
  if (slot !== FILM && slope === 0) {
    // Most edges plainly carry too little to count, which can be told with no division.
    const urge = mul(mul(f32x4.abs(drop), ease), sub(steepness, stiffness));
    if (!v128.any_true(f32x4.gt(urge, mul(mul(smallest, steepness), all(0.9))))) {
      inline.always(close(forth));
      return;
    }
  }
  const bead = v128.bitselect(v128.load(stored, BEADS), nextBead, isForth);
  const thinness = positive(sub(all(1), div(mul(add(here, there), all(0.5)), bead)));
  let hold = add(stiffness, mul(thinness, least(bead, all(EDGE_SLOPE * UNIT))));
  let drift = all(0);
  if (slot === FILM) {
    const water = most(amounts(words(WATER, cell)), amounts(words(WATER, cell + step)));
    hold = v128.bitselect(mul(hold, all(AFLOAT)), hold, f32x4.gt(water, all(0)));
    const speed = div(
      amounts(words(step === 1 ? FLOW_X : FLOW_Y, cell)),
      most(water, all(RAFT_DEPTH)),
    );
    drift = v128.and(
      mul(mul(speed, all(BEAT)), v128.bitselect(here, there, f32x4.gt(speed, all(0)))),
      f32x4.gt(water, all(0)),
    );
  } else if (slope !== 0) {
    const limpness = positive(
      sub(
        all(1),
        div(slope > 0 ? v128.load(stored, STIFFNESSES) : nextStiffness, all(SLIDES_BELOW)),
      ),
    );
    const sliding = slope > 0 ? mul(v128.load(stored, EASES), here) : mul(nextEase, there);
    drift = mul(mul(sliding, limpness), f32x4.splat(slope * <f32>SLIDING));
  }
  const yielding = positive(sub(all(1), div(hold, steepness)));
  const wanted = add(mul(drop, mul(ease, yielding)), drift);
  v128.store(forth, inline.always(shareOf(wanted, here, smallest)));
  v128.store(forth, inline.always(shareOf(f32x4.neg(wanted), there, smallest)), (WEST - EAST) * 4);
}

function close(forth: usize): void {
  v128.store(forth, all(0));
  v128.store(forth, all(0), (WEST - EAST) * 4);
}

/** Each row looks up the materials of the row below and leaves them in `temp`, so it starts a row early. */
export function creep(slot: i32, first: i32, width: i32): i32 {
  const leanX = f32x4.splat(param(SLOPE_X) * <f32>(GOOP_LEAN * UNIT));
  const leanY = f32x4.splat(param(SLOPE_Y) * <f32>(GOOP_LEAN * UNIT));
  const temp = words(TEMP, 0);
  const shares = words(SHARES, 0);
  let moved = 0;
  for (let cell = first; cell < first + width && width <= SHORT_RUN; cell += 16) {
    const held = load<i32>(words(HOLDS, tileOf(cell))) & slotsWith(slot);
    for (let rest = held; rest !== 0; rest &= rest - 1) fetch(ctz(rest), cell);
  }
  for (let row = -1; row < 16; row++) {
    const start = first + row * ROW;
    const layer = words(slot, start);
    const materials = bytes(materialsOf(slot), start + ROW);
    const before = words(BEFORE, start & (16 * ROW - 1));
    for (let at = 0; at < width << 2; at += 16) {
      const cell = start + (at >> 2);
      const below = v128.load(layer + at, ROW * 4);
      let ease = all(0);
      let stiffness = all(0);
      let bead = all(1);
      if (v128.any_true(below)) {
        const four = load<u32>(materials + (at >> 2));
        const depth = f32x4.convert_i32x4_s(below);
        const unset = inline.always(unsetShare(slot, cell + ROW, depth));
        const runniness = inline.always(property(four, RUNNINESS));
        stiffness = inline.always(property(four, STIFFNESS));
        bead = inline.always(property(four, BEAD));
        const thick = div(depth, add(depth, bead));
        ease = least(
          mul(mul(mul(runniness, all(CREEP)), mul(unset, unset)), thick),
          all(MOST_MOBILITY),
        );
      }
      const stored = temp + at;
      if (row >= 0) {
        const here = v128.load(layer + at);
        v128.store(before + at, here);
        if (v128.any_true(v128.or(here, v128.load(layer + at, 4)))) {
          // biome-ignore format: the cell, then its neighbour's notes
          inline.always(edge(
            slot, cell, 1, layer + at, leanX, leanY, stored,
            v128.load(stored, EASES + 4), v128.load(stored, STIFFNESSES + 4), v128.load(stored, BEADS + 4),
            shares + at + EAST * 4,
          ));
        } else close(shares + at + EAST * 4);
        if (v128.any_true(v128.or(here, below)) && (row < 15 || isOpenBelow(cell))) {
          // biome-ignore format: as above
          inline.always(edge(
            slot, cell, ROW, layer + at, leanY, leanX, stored,
            ease, stiffness, bead,
            shares + at + SOUTH * 4,
          ));
        } else close(shares + at + SOUTH * 4);
      }
      v128.store(stored, ease, EASES);
      v128.store(stored, stiffness, STIFFNESSES);
      v128.store(stored, bead, BEADS);
    }
    if (row < 0) continue;
    closeRow(width);
    handOverRow(slot, start, width);
    moved |= carryRow(slotsWith(slot), start, width);
  }
  return moved;
}

function changeAt(now: usize, before: usize): v128 {
  const change = i32x4.abs(i32x4.sub(v128.load(now), v128.load(before)));
  return i32x4.min_s(change, i32x4.splat(MOST_COUNTED));
}

export function crept(slot: i32, first: i32): i32 {
  let now = words(slot, first);
  let before = words(BEFORE, first & (ROW - 1));
  let left = i32x4.splat(0);
  let right = left;
  let total = left;
  let flags = 0;
  for (let y = 0; y < 16; y++, now += 4 * ROW, before += 4 * ROW) {
    const a = changeAt(now, before);
    const d = changeAt(now + 48, before + 48);
    const inner = i32x4.add(changeAt(now + 16, before + 16), changeAt(now + 32, before + 32));
    const inRow = i32x4.add(i32x4.add(a, d), inner);
    left = v128.or(left, a);
    right = v128.or(right, d);
    total = i32x4.add(total, inRow);
    if (v128.any_true(inRow)) flags |= MOVING | (y === 0 ? AT_TOP : 0) | (y === 15 ? AT_BOTTOM : 0);
  }
  total = i32x4.add(total, v128.shuffle<i32>(total, total, 2, 3, 0, 1));
  return (
    flags |
    (i32x4.extract_lane(left, 0) ? AT_LEFT : 0) |
    (i32x4.extract_lane(right, 3) ? AT_RIGHT : 0) |
    ((i32x4.extract_lane(total, 0) + i32x4.extract_lane(total, 1)) << 8)
  );
}
