import { TILE } from '@splodge/kernel';
import type { Internals } from '../internals';
import { lowestBit, materialsOf, slotsWith } from '../kernels/carry';
import { AT_BOTTOM, AT_LEFT, AT_RIGHT, AT_TOP, BEAT, IN_PASS, MOVING } from '../kernels/constants';
import { SLOT } from '../loads/load';

export const TILES_ACROSS = 32;
export const TILES = 32 * 24;

/** Stamps a tile in every layer that a kernel may have moved along with a slot. */
export function touchMoved({ context, layers }: Internals, slot: number, tile: number): void {
  for (let rest = context.scratch.holds[tile] & slotsWith(slot); rest !== 0; rest &= rest - 1)
    layers[lowestBit(rest)].touch(tile);
  if (slot !== SLOT.water) layers[materialsOf(slot)].touch(tile);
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

/** Marks the tiles that are moving, and those that they could spill into. Returns whether there are any. */
export function choosePass(awake: Uint8Array, active: Uint8Array): boolean {
  active.fill(0);
  let isAny = false;
  for (let tile = 0; tile < TILES; tile++) {
    const flags = awake[tile];
    if (!(flags & MOVING)) continue;
    isAny = true;
    const column = tile % TILES_ACROSS;
    active[tile] = IN_PASS;
    if (flags & AT_LEFT && column > 0) active[tile - 1] = IN_PASS;
    if (flags & AT_RIGHT && column < TILES_ACROSS - 1) active[tile + 1] = IN_PASS;
    if (flags & AT_TOP && tile >= TILES_ACROSS) active[tile - TILES_ACROSS] = IN_PASS;
    if (flags & AT_BOTTOM && tile < TILES - TILES_ACROSS) active[tile + TILES_ACROSS] = IN_PASS;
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

export function beatOf(step: number): number {
  return Math.floor(step / BEAT);
}

/** Whether this beat is a tile's turn for work that is done once in `period` steps. Turns are spread evenly. */
export function isTurn(beat: number, tile: number, period: number): boolean {
  return (beat + tile + (tile >> 5)) % (period / BEAT) === 0;
}

/** The place on the 64 × 48 grid of one of a tile's four squares. */
export function squareIn(tile: number, n: number): number {
  return ((tile >> 5) << 7) + ((n >> 1) << 6) + ((tile & 31) << 1) + (n & 1);
}

/** The cell that is `n`-th in a tile, from 0 to 255. */
export function cellIn(first: number, n: number): number {
  return first + ((n >> 4) << 9) + (n & 15);
}
