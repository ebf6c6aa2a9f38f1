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
  HOLDS,
  LEAN,
  LEAST_LEAN,
  LEVELLING,
  MIXING,
  MIXING_DEPTH,
  MOST_FLOW,
  MOST_MOMENTUM,
  MOST_WETTING,
  NOTES,
  PUSH_X,
  PUSH_Y,
  ROW,
  SHARES,
  SLOPE_SHIFT,
  SLOPE_X,
  SLOPE_Y,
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
  WITH_WATER,
} from '../src/kernels/constants';
import { carryRow, closeRow, isOpenBelow, tileOf } from './carry';
import {
  add,
  all,
  amounts,
  bytes,
  dial,
  div,
  fetchFour,
  least,
  most,
  mul,
  positive,
  SHORT_RUN,
  sub,
  whole,
  widened,
  words,
} from './lanes';

/** Bytes into the notes: the level and the 1/depth of each cell of this row, and what drives each axis. */
const LEVEL = 0;
const INVERSE = 2080;
const ACROSS = 4160;
const DOWN = 5520;
/** Bytes into what drives an axis. Each has a value for every square of the 64 × 48 grid along the run. */
const DRIVE = 0;
const FORTH = 272;
const BACK = 544;
const FIBRES = 816;
const LEANING = 1088;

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

function mayEnter(cell: i32, urge: v128): v128 {
  const damp = least(mul(amounts(words(SOAKED, cell)), all(2.5 / CAPACITY)), all(1));
  const grain = v128.load(words(GRAIN, cell));
  const tension = add(all(1 + 10 * TENSION), mul(wetAround(cell), all(TENSION)));
  const dry = mul(
    mul(all(HOLD_DRY), tension),
    add(all(1 - UNEVENNESS / 2), mul(grain, all(UNEVENNESS))),
  );
  const hold = add(dry, mul(damp, sub(mul(all(HOLD_DAMP), add(grain, all(0.5))), dry)));
  return f32x4.gt(urge, hold);
}

function urgeOf(cell: i32, depth: v128): v128 {
  const soap = mul(amounts(words(SOAP, cell)), all(SOAP_WETTING));
  return add(depth, least(soap, mul(depth, all(MOST_WETTING))));
}

function within(value: v128, limit: v128): v128 {
  return most(f32x4.neg(limit), least(limit, value));
}

function noteDrives(axis: usize, pushes: usize, slope: v128, width: i32): void {
  for (let at = 0; at < width >> 1; at += 16) {
    const wind = v128.load(pushes + at);
    const push = add(slope, wind);
    const gust = within(wind, all(GUST_SHIFT));
    const shift = add(within(slope, all(SLOPE_SHIFT)), gust);
    const calm = sub(all(1), div(f32x4.abs(gust), all(GUST_SHIFT)));
    v128.store(axis + at, mul(push, all(UNIT)), DRIVE);
    v128.store(axis + at, add(all(MOST_FLOW), shift), FORTH);
    v128.store(axis + at, sub(all(MOST_FLOW), shift), BACK);
    v128.store(axis + at, mul(all(MIXING), calm), FIBRES);
    v128.store(axis + at, mul(sub(push, within(push, all(LEAST_LEAN))), all(LEAN)), LEANING);
  }
}

/** Clears the lanes of a flux that would run onto dry paper which holds it back. */
function heldBack(flux: v128, from: i32, to: i32, lean: v128): v128 {
  const urge = mul(urgeOf(from, amounts(words(WATER, from))), add(all(1), lean));
  return v128.and(flux, v128.or(f32x4.gt(amounts(words(WATER, to)), all(0)), mayEnter(to, urge)));
}

function edge(
  cell: i32,
  next: i32,
  here: v128,
  there: v128,
  drop: v128,
  hereInverse: v128,
  thereInverse: v128,
  fibre: v128,
  flux: usize,
  drives: usize,
  forth: usize,
): void {
  const deeper = most(here, there);
  const shallower = least(here, there);
  const drive = add(drop, v128.load32_splat(drives, DRIVE));
  const kept = least(div(deeper, add(deeper, all(DRAG_DEPTH))), all(MOST_MOMENTUM));
  const wanted = add(mul(kept, amounts(flux)), mul(drive, all(LEVELLING)));
  let out = least(positive(wanted), mul(here, v128.load32_splat(drives, FORTH)));
  let home = least(positive(f32x4.neg(wanted)), mul(there, v128.load32_splat(drives, BACK)));
  if (!i32x4.all_true(shallower)) {
    const lean = v128.load32_splat(drives, LEANING);
    if (v128.any_true(v128.and(out, f32x4.eq(there, all(0)))))
      out = heldBack(out, cell, next, lean);
    if (v128.any_true(v128.and(home, f32x4.eq(here, all(0)))))
      home = heldBack(home, next, cell, f32x4.neg(lean));
  }
  v128.store(flux, whole(sub(out, home)));

  const fibres = mul(v128.load32_splat(drives, FIBRES), fibre);
  const swapped = mul(mul(shallower, fibres), div(shallower, add(shallower, all(MIXING_DEPTH))));
  v128.store(forth, mul(add(out, swapped), hereInverse));
  v128.store(forth, mul(add(home, swapped), thereInverse), (WEST - EAST) * 4);
}

function close(flux: usize, forth: usize): void {
  v128.store(flux, all(0));
  v128.store(forth, all(0));
  v128.store(forth, all(0), (WEST - EAST) * 4);
}

function fetchRows(start: i32, first: i32, width: i32): void {
  for (let x = 0; x < width; x += 16) {
    inline.always(fetchFour(GOOP, start + x));
    inline.always(fetchFour(GRAIN, start + x));
    inline.always(fetchFour(FLOW_X, start + x));
    inline.always(fetchFour(FLOW_Y, start + x));
    const held = load<i32>(words(HOLDS, tileOf(first + x))) & WITH_WATER;
    for (let rest = held; rest !== 0; rest &= rest - 1)
      inline.always(fetchFour(ctz(rest), start + x));
  }
}

/** Each row works out the levels of the row below and leaves them in the notes, so it starts a row early. */
export function flow(first: i32, width: i32): void {
  const notes = words(NOTES, 0);
  const shares = words(SHARES, 0);
  for (let row = -1; row < 16; row++) {
    const start = first + row * ROW;
    if ((row & 7) === 0) {
      const square = ((start >> 12) << 6) + ((start & (ROW - 1)) >> 3);
      noteDrives(notes + ACROSS, words(PUSH_X, square), f32x4.splat(dial(SLOPE_X)), width);
      noteDrives(notes + DOWN, words(PUSH_Y, square), f32x4.splat(dial(SLOPE_Y)), width);
    }
    if ((row & 3) === 0 && width <= SHORT_RUN) fetchRows(start + ROW, first, width);
    const water = words(WATER, start);
    const goop = words(GOOP, start + ROW);
    const grain = words(GRAIN, start);
    const dents = bytes(DENT, start + ROW);
    const flowX = words(FLOW_X, start);
    const flowY = words(FLOW_Y, start);
    for (let at = 0; at < width << 2; at += 16) {
      const below = f32x4.convert_i32x4_s(v128.load(water + at, ROW * 4));
      const dent = mul(f32x4.convert_i32x4_s(widened(dents + (at >> 2))), all(DENT_DEPTH));
      const tooth = mul(v128.load(grain + at, ROW * 4), all(TOOTH));
      const belowLevel = add(below, sub(add(amounts(goop + at), tooth), dent));
      const belowInverse = div(all(1), most(below, all(1)));
      const noted = notes + at;
      if (row >= 0) {
        const cell = start + (at >> 2);
        const here = amounts(water + at);
        const beside = f32x4.convert_i32x4_s(v128.load(water + at, 4));
        const level = v128.load(noted, LEVEL);
        const inverse = v128.load(noted, INVERSE);
        const fibre = add(v128.load(grain + at), all(0.5));
        const drives = notes + ((at >> 5) << 2);
        if (v128.any_true(v128.or(here, beside))) {
          const drop = sub(level, v128.load(noted, LEVEL + 4));
          // biome-ignore format: the two cells, then where to read and write
          inline.always(edge(
            cell, cell + 1, here, beside, drop, inverse, v128.load(noted, INVERSE + 4), fibre,
            flowX + at, drives + ACROSS, shares + at + EAST * 4,
          ));
        } else close(flowX + at, shares + at + EAST * 4);
        if (v128.any_true(v128.or(here, below)) && (row < 15 || isOpenBelow(cell))) {
          // biome-ignore format: as above
          inline.always(edge(
            cell, cell + ROW, here, below, sub(level, belowLevel), inverse, belowInverse, fibre,
            flowY + at, drives + DOWN, shares + at + SOUTH * 4,
          ));
        } else close(flowY + at, shares + at + SOUTH * 4);
      }
      v128.store(noted, belowLevel, LEVEL);
      v128.store(noted, belowInverse, INVERSE);
    }
    if (row < 0) continue;
    closeRow(width);
    store<i32>(flowX + ((width - 1) << 2), 0);
    carryRow(WITH_WATER, start, width);
  }
}
