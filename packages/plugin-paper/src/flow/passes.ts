import { type Layer, SQUARES_ACROSS, TILE, TILE_COUNT, TILES_ACROSS } from '@splodge/kernel';
import type { Internals } from '../internals';
import { lowestBit, materialsOf, slotsWith } from '../kernels/carry';
import { AT_BOTTOM, AT_LEFT, AT_RIGHT, AT_TOP, IN_PASS, MOVING } from '../kernels/constants';
import { SLOT } from '../loads/load';
import { tileRowOf } from './turns';

/** Stamps a tile in every layer that a kernel may have moved along with a slot. */
export function touchMoved(
  { context, layers, sheet }: Internals,
  slot: number,
  tile: number,
  isSeen = true,
): void {
  for (let rest = context.scratch.holds[tile] & slotsWith(slot); rest !== 0; rest &= rest - 1)
    stamp(layers[lowestBit(rest)], tile, isSeen);
  sheet.traces.touch(tile);
  if (slot !== SLOT.water) stamp(layers[materialsOf(slot)], tile, isSeen);
}

export function stamp(layer: Layer, tile: number, isSeen: boolean): void {
  if (isSeen) layer.touch(tile);
  else layer.touchUnseen(tile);
}

/** Whether a tile holds any of a slot. */
export function holdsAny(
  { context, kernels, sheet }: Internals,
  slot: number,
  tile: number,
): boolean {
  const isLikely = ((context.scratch.holds[tile] >> slot) & 1) === 1;
  return isLikely && kernels.survey(slot, sheet.water.tileStart(tile)) !== 0;
}

/**
 * Marks the tiles that are moving and have no flag in `sitsOut`, and those that they could spill into.
 * Returns whether there are any.
 */
export function choosePass(awake: Uint8Array, active: Uint8Array, sitsOut = 0): boolean {
  active.fill(0);
  let isAny = false;
  for (let tile = 0; tile < TILE_COUNT; tile++) {
    const flags = awake[tile];
    if (!(flags & MOVING) || flags & sitsOut) continue;
    isAny = true;
    const column = tile % TILES_ACROSS;
    active[tile] = IN_PASS;
    if (flags & AT_LEFT && column > 0) active[tile - 1] = IN_PASS;
    if (flags & AT_RIGHT && column < TILES_ACROSS - 1) active[tile + 1] = IN_PASS;
    if (flags & AT_TOP && tile >= TILES_ACROSS) active[tile - TILES_ACROSS] = IN_PASS;
    if (flags & AT_BOTTOM && tile < TILE_COUNT - TILES_ACROSS)
      active[tile + TILES_ACROSS] = IN_PASS;
  }
  return isAny;
}

/** The width in cells of the run of marked tiles that starts at this tile, or 0 if none does. */
export function runAt(active: Uint8Array, tile: number): number {
  if (!active[tile] || (tile % TILES_ACROSS > 0 && active[tile - 1])) return 0;
  let end = tile + 1;
  while (end % TILES_ACROSS > 0 && active[end]) end++;
  return (end - tile) * TILE;
}

/** The place on the coarse grid of one of a tile's four squares. */
export function squareIn(tile: number, n: number): number {
  return (
    (2 * tileRowOf(tile) + (n >> 1)) * SQUARES_ACROSS + 2 * (tile & (TILES_ACROSS - 1)) + (n & 1)
  );
}
