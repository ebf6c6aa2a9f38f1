// src/kernels/creep.ts defines and explains all of this.
import {
  ACTIVE,
  AFLOAT,
  CREEP,
  EAST,
  EDGE_SLOPE,
  FILM,
  FLOW_X,
  FLOW_Y,
  GOOP_LEAN,
  HAS_MOVED,
  IN_PASS,
  LEAST_CREEP,
  MOST_CREEP,
  NORTH,
  PROPERTIES,
  RAFT_DEPTH,
  ROW,
  SHARES,
  SOUTH,
  UNIT,
  WATER,
  WEST,
} from '../src/kernels/constants';
import {
  carryRow,
  closeRow,
  handOverRow,
  isMoving,
  isOpenBelow,
  materialsOf,
  tileOf,
  unsetShare,
} from './carry';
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
  widened,
  words,
} from './lanes';

function shareOf(wanted: v128, depth: v128): v128 {
  const flux = least(wanted, mul(depth, all(MOST_CREEP)));
  return v128.and(div(flux, most(depth, all(1))), f32x4.ge(flux, all(LEAST_CREEP)));
}

function edge(
  slot: i32,
  cell: i32,
  step: i32,
  slope: f32,
  sideSlope: f32,
  forth: usize,
  back: usize,
  isOpen: bool,
): void {
  const next = cell + step;
  const here = amounts(words(slot, cell));
  const there = amounts(words(slot, next));
  if (!isOpen || !v128.any_true(v128.or(here, there))) {
    v128.store(forth, all(0));
    v128.store(back, all(0));
    return;
  }
  const side = step === 1 ? ROW : 1;
  const drop = add(sub(here, there), f32x4.splat(slope * <f32>(GOOP_LEAN * UNIT)));
  const sideways = mul(
    sub(amounts(words(slot, cell - side)), amounts(words(slot, cell + side))),
    all(0.5),
  );
  const across = add(sideways, f32x4.splat(sideSlope * <f32>(GOOP_LEAN * UNIT)));
  const steepness = most(f32x4.sqrt(add(mul(drop, drop), mul(across, across))), all(1));

  const isForth = f32x4.gt(drop, all(0));
  const depth = v128.bitselect(here, there, isForth);
  const unset = v128.bitselect(
    unsetShare(slot, cell, here),
    unsetShare(slot, next, there),
    isForth,
  );
  const materials = materialsOf(slot);
  const rows = i32x4.shl(
    v128.bitselect(widened(bytes(materials, cell)), widened(bytes(materials, next)), isForth),
    4,
  );
  const properties = words(PROPERTIES, 0);
  const a = v128.load(properties + i32x4.extract_lane(rows, 0));
  const b = v128.load(properties + i32x4.extract_lane(rows, 1));
  const c = v128.load(properties + i32x4.extract_lane(rows, 2));
  const d = v128.load(properties + i32x4.extract_lane(rows, 3));
  const ab = v128.shuffle<f32>(a, b, 0, 4, 1, 5);
  const cd = v128.shuffle<f32>(c, d, 0, 4, 1, 5);
  const runniness = v128.shuffle<f32>(ab, cd, 0, 1, 4, 5);
  const stiffness = v128.shuffle<f32>(ab, cd, 2, 3, 6, 7);
  const bead = v128.shuffle<f32>(
    v128.shuffle<f32>(a, b, 2, 6, 2, 6),
    v128.shuffle<f32>(c, d, 2, 6, 2, 6),
    0,
    1,
    4,
    5,
  );

  const thinness = positive(sub(all(1), div(mul(add(here, there), all(0.5)), bead)));
  let hold = add(stiffness, mul(thinness, least(bead, all(EDGE_SLOPE * UNIT))));
  let drift = all(0);
  if (slot === FILM) {
    const water = most(amounts(words(WATER, cell)), amounts(words(WATER, next)));
    hold = v128.bitselect(mul(hold, all(AFLOAT)), hold, f32x4.gt(water, all(0)));
    const speed = div(
      amounts(words(step === 1 ? FLOW_X : FLOW_Y, cell)),
      most(water, all(RAFT_DEPTH)),
    );
    drift = v128.and(
      mul(speed, v128.bitselect(here, there, f32x4.gt(speed, all(0)))),
      f32x4.gt(water, all(0)),
    );
  }
  const yielding = positive(sub(all(1), div(hold, steepness)));
  const thick = div(depth, add(depth, bead));
  const mobility = mul(mul(mul(runniness, all(CREEP)), mul(unset, unset)), mul(thick, yielding));
  const wanted = add(mul(drop, mobility), drift);
  v128.store(forth, shareOf(wanted, here));
  v128.store(back, shareOf(f32x4.neg(wanted), there));
}

export function creep(
  slot: i32,
  slots: i32,
  first: i32,
  width: i32,
  slopeX: f32,
  slopeY: f32,
): void {
  for (let start = first; start < first + 16 * ROW; start += ROW) {
    for (let x = 0; x < width; x += 4) {
      const cell = start + x;
      const shares = words(SHARES, x);
      edge(slot, cell, 1, slopeX, slopeY, shares + EAST * 4, shares + WEST * 4, true);
      edge(
        slot,
        cell,
        ROW,
        slopeY,
        slopeX,
        shares + SOUTH * 4,
        shares + NORTH * 4,
        isOpenBelow(cell),
      );
      if (x === width - 4) closeRow(width);
      if (isMoving(x)) store<u8>(bytes(ACTIVE, tileOf(cell)), IN_PASS | HAS_MOVED);
    }
    handOverRow(slot, start, width);
    carryRow(slots, start, width);
  }
}
