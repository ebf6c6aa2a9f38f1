import { type Contact, PAGE_HEIGHT, PAGE_WIDTH, TILE } from '@splodge/kernel';
import { clamp, cos, hypot, sin } from '@splodge/math';
import { STIRRED } from './cells';
import { ONE, SLOT } from './load';
import type { Parts } from './parts';
import { slotsWith, TILES_ACROSS, touchMoved } from './passes';

/** For each thing that can be ploughed, the depth in cells that the hardest scrape still leaves. */
const PLOUGHED = [
  { slot: SLOT.water, leaves: 0.16 },
  { slot: SLOT.goop, leaves: 0.09 },
  { slot: SLOT.film, leaves: 0.04 },
  { slot: SLOT.dust, leaves: 0.01 },
];
/** The depth in cells that the lightest plough rides on. */
const RIDES_ON = 2.5;
/** Cells round the foot in which the bow wave can heap up. */
const SKIRT = 10;
/** Each push moves things one cell, so a foot needs more pushes than cells to keep its bow wave ahead. */
const PUSHES_PER_CELL = 1.6;
/** This bounds the work. A faster foot skims over some of the goop. */
const MOST_PUSHES = 40;

/** The depth that a foot leaves behind it: leaves + height + RIDES_ON·(1 − plough)². */
function trenchFloor(leaves: number, { plough, z }: Contact): number {
  const riding = 1 - clamp(plough, 0, 1);
  return leaves + Math.max(0, z) + RIDES_ON * riding * riding;
}

/** Sweeps a foot along its path through all that lies on the sheet. */
export function plough(parts: Parts, contact: Contact): void {
  const { sweptX, sweptY, radius, lumps, halfLength } = contact;
  const swept = hypot(sweptX, sweptY);
  const pushes = clamp(Math.ceil(swept * PUSHES_PER_CELL), 2, MOST_PUSHES);
  const aheadX = swept > 0 ? sweptX / swept : 0;
  const aheadY = swept > 0 ? sweptY / swept : 0;
  const spineX = halfLength > 0 ? halfLength * cos(contact.angle) : 0;
  const spineY = halfLength > 0 ? halfLength * sin(contact.angle) : 0;
  const reach = radius * (1 + lumps) + Math.min(SKIRT, 3 + radius);

  for (let i = 0; i < PLOUGHED.length; i++) {
    const { slot, leaves } = PLOUGHED[i];
    const slots = slotsWith(parts, slot);
    const floor = trenchFloor(leaves, contact) * ONE;
    for (let push = 1; slots !== 0 && push <= pushes; push++) {
      const x = contact.x - sweptX * (1 - push / pushes);
      const y = contact.y - sweptY * (1 - push / pushes);
      // The kernel works on four cells at a time.
      const left = clamp(Math.floor((x - reach - Math.abs(spineX)) / 4) * 4, 0, PAGE_WIDTH);
      const right = clamp(Math.ceil((x + reach + Math.abs(spineX)) / 4) * 4, 0, PAGE_WIDTH);
      const top = clamp(Math.floor(y - reach - Math.abs(spineY)), 0, PAGE_HEIGHT);
      const bottom = clamp(Math.ceil(y + reach + Math.abs(spineY)), 0, PAGE_HEIGHT);
      if (left === right || top === bottom) continue;
      // biome-ignore format: the box, then the foot
      const hasMoved = parts.kernels.plough(
        slot, slots, top * PAGE_WIDTH + left, right - left, bottom - top,
        x, y, radius, lumps, spineX, spineY, aheadX, aheadY, floor,
      );
      if (hasMoved) stir(parts, slot, slots, left, top, right, bottom);
    }
  }
}

function stir(
  parts: Parts,
  slot: number,
  slots: number,
  left: number,
  top: number,
  right: number,
  bottom: number,
): void {
  for (let row = Math.floor(top / TILE); row * TILE < bottom; row++) {
    for (let column = Math.floor(left / TILE); column * TILE < right; column++) {
      const tile = row * TILES_ACROSS + column;
      touchMoved(parts, slot, slots, tile);
      if (slot !== SLOT.dust) parts.layers[slot].awake[tile] = STIRRED;
    }
  }
}
