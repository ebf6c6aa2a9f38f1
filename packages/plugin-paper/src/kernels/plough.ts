// A foot is a flat-bottomed bowl. Whatever stands above its underside is pushed outward and a little
// forward, so it heaps up in front and slides off to the sides. Cells are visited in the direction of
// that push, so what one hands on is pushed again by the next, and one call can clear the whole foot.
import { PAGE_WIDTH_BITS } from '@splodge/kernel';
import { tileOf } from './carry';
import * as K from './constants';
import { handOnRow } from './hand-on';
import type { Arrays } from './workspace';

// biome-ignore format: a list
const {
  AHEAD_X, AHEAD_Y, BEVEL, FOOT_FLOOR, FOOT_LUMPS, FOOT_PUSH, FOOT_RADIUS, FOOT_REACH, FOOT_X, FOOT_Y,
  FORWARD, GOOP, LEAST_PLOUGHED, LEAST_SOFT, LOOSENING, MOST_SHOVED, PLOUGHED_TILES, ROW, SET, SHOVED_ACROSS,
  SHOVED_DOWN, SPINE_X, SPINE_Y, WALL,
} = K;
const f = Math.fround;

/** For the cell in hand: the height of the foot's underside, and the shares of a push that go across and down. */
const foot = { isNear: false, underside: 0.5, across: 0.5, down: 0.5 };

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
  foot.isNear = distance < params[FOOT_REACH];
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

/**
 * Notes in `temp` the shares of each cell of a row that go across and down, where the push goes the way of
 * `stepX` and `stepY`. Nothing crosses the row's end, or goes down from the last row. Returns whether any go.
 */
function shareRow(
  arrays: Arrays,
  slot: number,
  start: number,
  width: number,
  stepX: number,
  stepY: number,
  isLast: boolean,
): boolean {
  const { amounts, params, temp } = arrays;
  let isAny = false;
  for (let i = 0, arriving = 0; i < width; i++) {
    const x = stepX < 0 ? width - 1 - i : i;
    const cell = start + x;
    const depth = f(f(amounts[slot][cell]) + arriving);
    arriving = temp[SHOVED_ACROSS + x] = temp[SHOVED_DOWN + x] = 0;
    if (depth <= params[FOOT_FLOOR]) continue;
    measure(arrays, cell);
    if (!foot.isNear || foot.across < 0 !== stepX < 0 || foot.down < 0 !== stepY < 0) continue;
    const loose = looseIn(depth, slot === GOOP ? f(amounts[SET][cell]) : 0);
    const excess = Math.min(f(depth - foot.underside), MOST_SHOVED, loose);
    if (excess <= f(LEAST_PLOUGHED)) continue;

    arriving = i < width - 1 ? f(excess * f(params[FOOT_PUSH] * Math.abs(foot.across))) : 0;
    const down = isLast ? 0 : f(excess * f(params[FOOT_PUSH] * Math.abs(foot.down)));
    temp[SHOVED_ACROSS + x] = arriving / depth;
    temp[SHOVED_DOWN + x] = down / depth;
    isAny = true;
    temp[PLOUGHED_TILES + tileOf(cell)] = 1;
    if (arriving > 0) temp[PLOUGHED_TILES + tileOf(cell + stepX)] = 1;
    if (down > 0) temp[PLOUGHED_TILES + tileOf(cell + stepY * ROW)] = 1;
  }
  return isAny;
}

/** What goes backward is pushed first, since a push only ever bends towards the way that the foot goes. */
export function plough(
  arrays: Arrays,
  slot: number,
  slots: number,
  first: number,
  width: number,
  height: number,
): number {
  const forwardX = arrays.params[AHEAD_X] < 0 ? -1 : 1;
  const forwardY = arrays.params[AHEAD_Y] < 0 ? -1 : 1;
  let moved = 0;
  for (let pass = 0, stepY = -forwardY; pass < 2; pass++, stepY = -stepY) {
    for (let j = 0; j < height; j++) {
      const start = first + (stepY < 0 ? height - 1 - j : j) * ROW;
      for (let turn = 0, stepX = forwardX; turn < 2; turn++, stepX = -stepX) {
        if (shareRow(arrays, slot, start, width, stepX, stepY, j === height - 1))
          moved |= handOnRow(arrays, slot, slots, start, width, stepX, stepY * ROW);
      }
    }
  }
  return moved;
}
