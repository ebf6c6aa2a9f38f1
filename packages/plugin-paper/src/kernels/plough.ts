// A foot is a flat-bottomed bowl. Whatever stands above its underside is pushed outward and a little
// forward, so it heaps up in front and slides off to the sides. Cells are visited in the direction of
// that push, so what one hands on is pushed again by the next, and one call can clear the whole foot.
import { PAGE_WIDTH_BITS } from '@splodge/kernel';
import { lowestBit, materialsOf, slotsWith, tileOf } from './carry';
import * as K from './constants';
import type { Arrays } from './workspace';

// biome-ignore format: a list
const {
  AHEAD_X, AHEAD_Y, BEVEL, DUST, FOOT_FLOOR, FOOT_LUMPS, FOOT_PUSH, FOOT_RADIUS, FOOT_X, FOOT_Y,
  FORWARD, GOOP, LEAST_PLOUGHED, LEAST_SOFT, LOOSENING, MOST_SHOVED, OVERRUN, PLOUGHED_DUST,
  PLOUGHED_TILES, RIDING, ROW, SET, SPINE_X, SPINE_Y, TRACES, UNIT, WALL, WATER,
} = K;
const f = Math.fround;

/** For the cell in hand: the height of the foot's underside, and the shares of a push that go across and down. */
const foot = { underside: 0.5, across: 0.5, down: 0.5 };

function measure({ params }: Arrays, cell: number): void {
  const spineX = params[SPINE_X];
  const spineY = params[SPINE_Y];
  const fromX = f((cell & (ROW - 1)) + 0.5 - params[FOOT_X]);
  const fromY = f((cell >> PAGE_WIDTH_BITS) + 0.5 - params[FOOT_Y]);
  const spineSquared = Math.max(f(f(spineX * spineX) + f(spineY * spineY)), 1);
  const along = Math.max(
    -1,
    Math.min(1, f(f(f(fromX * spineX) + f(fromY * spineY)) * f(1 / spineSquared))),
  );
  const dx = f(fromX - f(along * spineX));
  const dy = f(fromY - f(along * spineY));
  const distance = Math.max(f(Math.sqrt(f(f(dx * dx) + f(dy * dy)))), 0.125);
  const c = f(dx / distance);
  const s = f(dy / distance);

  // The kernel's `outlineShare`, in 32 bits.
  const cc = f(c * c);
  const lobes = f(c * f(f(f(cc * f(2.4)) - f(1.8)) + f(f(s * f(1.6)) * f(cc - f(s * s)))));
  const outline = f(params[FOOT_RADIUS] * f(1 + f(params[FOOT_LUMPS] * lobes)));
  foot.underside = f(
    params[FOOT_FLOOR] + f(Math.max(0, f(f(distance - outline) + f(BEVEL))) * f(WALL)),
  );
  const wayX = f(c + f(params[AHEAD_X] * f(FORWARD)));
  const wayY = f(s + f(params[AHEAD_Y] * f(FORWARD)));
  const length = Math.max(f(Math.abs(wayX) + Math.abs(wayY)), 0.125);
  foot.across = f(wayX / length);
  foot.down = f(wayY / length);
}

/** The depth of goop that one push can move. */
function looseIn(depth: number, set: number): number {
  return f(f(f(depth * f(1 - LEAST_SOFT)) - set) * LOOSENING);
}

/** Moves a share, out of `UNIT`, of a slot and all that goes with it. Traces go with any share. */
function hand(arrays: Arrays, slot: number, from: number, to: number, share: number): void {
  const { amounts, bytes, holds, temp } = arrays;
  const held = amounts[slot][from];
  if (share === 0 || held === 0) return;
  bytes[TRACES][to] |= bytes[TRACES][from];
  // The material that is about to be the larger share names the cell.
  const isLarger = f(f(share / UNIT + f(OVERRUN)) * f(held)) > f(amounts[slot][to]);
  if (slot !== WATER && isLarger) bytes[materialsOf(slot)][to] = bytes[materialsOf(slot)][from];
  for (let rest = holds[tileOf(from)] & slotsWith(slot); rest !== 0; rest &= rest - 1) {
    const layer = amounts[lowestBit(rest)];
    const moved = Math.floor((layer[from] * share) / UNIT);
    if (moved === 0) continue;
    layer[from] -= moved;
    layer[to] += moved;
    holds[tileOf(to)] |= rest & -rest;
  }
  const flags = slot === DUST ? PLOUGHED_DUST : PLOUGHED_TILES;
  temp[flags + tileOf(from)] = temp[flags + tileOf(to)] = 1;
}

/** Pushes on one cell, if the push there goes the way of (stepX, stepY). Nothing crosses an edge that is not open. */
function shove(
  arrays: Arrays,
  slot: number,
  cell: number,
  stepX: number,
  stepY: number,
  isOpenAcross: boolean,
  isOpenDown: boolean,
): void {
  const { amounts, params } = arrays;
  const depth = f(amounts[slot][cell]);
  if (depth <= params[FOOT_FLOOR]) return;
  measure(arrays, cell);
  if (foot.across < 0 !== stepX < 0 || foot.down < 0 !== stepY < 0) return;
  const loose = slot === GOOP ? looseIn(depth, f(amounts[SET][cell])) : depth;
  const excess = Math.min(f(depth - foot.underside), MOST_SHOVED, loose);
  if (excess <= f(LEAST_PLOUGHED)) return;

  const share = f(f(excess * params[FOOT_PUSH]) / depth);
  const across = isOpenAcross ? f(share * Math.abs(foot.across)) : 0;
  // A share of what the first has left.
  const down = isOpenDown ? f(f(share * Math.abs(foot.down)) / f(1 - across)) : 0;
  hand(arrays, slot, cell, cell + stepX, (across * UNIT) | 0);
  hand(arrays, slot, cell, cell + stepY * ROW, (down * UNIT) | 0);
  if (slot !== GOOP) return;
  hand(arrays, DUST, cell, cell + stepX, f(across * f(RIDING)) | 0);
  hand(arrays, DUST, cell, cell + stepY * ROW, f(down * f(RIDING)) | 0);
}

/** What goes backward is pushed first, since a push only ever bends towards the way that the foot goes. */
export function plough(
  arrays: Arrays,
  slot: number,
  first: number,
  width: number,
  height: number,
): void {
  const forwardX = arrays.params[AHEAD_X] < 0 ? -1 : 1;
  const forwardY = arrays.params[AHEAD_Y] < 0 ? -1 : 1;
  for (let pass = 0, stepY = -forwardY; pass < 2; pass++, stepY = -stepY) {
    for (let j = 0; j < height; j++) {
      const start = first + (stepY < 0 ? height - 1 - j : j) * ROW;
      for (let turn = 0, stepX = -forwardX; turn < 2; turn++, stepX = -stepX) {
        for (let i = 0; i < width; i++) {
          const cell = start + (stepX < 0 ? width - 1 - i : i);
          shove(arrays, slot, cell, stepX, stepY, i < width - 1, j < height - 1);
        }
      }
    }
  }
}
