import {
  type Contact,
  cellIndex,
  PAGE_HEIGHT,
  PAGE_WIDTH,
  TILE,
  TILE_COUNT,
  TILES_ACROSS,
} from '@splodge/kernel';
import { clamp, cos, hypot, sin } from '@splodge/math';
import { isFrenzy } from '../flow/crowding';
import { touchMoved } from '../flow/passes';
import type { Internals } from '../internals';
import { slotsWith } from '../kernels/carry';
import * as K from '../kernels/constants';
import { ONE, SLOT } from '../loads/load';
import { FULLY_AWAKE, stirUp } from '../sheet/cells';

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
/** A foot that creeps pushes about once in this share of its radius, and at least once in so many steps. */
const STRIDE = 0.12;
const LONGEST_WAIT = 4;
/** Multiples of this are spread evenly, even for a foot that presses only on every second or third step. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;
/** A foot that stands still moves things about two cells in a press, which is p/(1 − p). So a slap leaves a print, not a hole. */
const STANDING_PUSH = 2 / 3;
/** This bounds the work. A faster foot skims over some of the goop. */
const MOST_PUSHES = 40;

/** In a frenzy of fingers every foot pushes so many times further apart, which faintly ribs the sides of its track. */
const HASTE = 1.7;

/** The tiles under the push in hand. */
const tiles = new Int32Array(TILE_COUNT);
let tileCount = 0;

/** The depth that a foot leaves behind it: leaves + height + RIDES_ON·(1 − plough)². */
function trenchFloor(leaves: number, { plough, z }: Contact): number {
  const riding = 1 - clamp(plough, 0, 1);
  return leaves + Math.max(0, z) + RIDES_ON * riding * riding;
}

/** Cells between two pushes. Pushes s apart scallop a trench's side by s²/(8·radius), and a tenth of a cell shows only in a narrow one. */
function spacingOf(radius: number): number {
  return Math.max(0.6, Math.min(radius / 3, Math.sqrt(0.8 * radius)));
}

/** How many times a foot pushes on its way. One that has not gone far often leaves it all to its next press. */
function pushesOf({ context }: Internals, { radius, owner, vz }: Contact, swept: number): number {
  if (swept === 0) return 1;
  const { gestures, step } = context.clock;
  const isHasty = isFrenzy(gestures);
  const spacing = (isHasty ? HASTE : 1) * spacingOf(radius);
  const wait = vz >= 0 ? Math.min(LONGEST_WAIT, (isHasty ? spacing : STRIDE * radius) / swept) : 0;
  const roll = ((step + owner) * GOLDEN) % 1;
  if (wait >= 2 && roll * Math.floor(wait) >= 1) return 0;
  return Math.min(MOST_PUSHES, Math.ceil(swept / spacing));
}

/** Sweeps a foot along its path through all that lies on the sheet. */
export function plough(internals: Internals, contact: Contact): void {
  const { holds, params, temp } = internals.context.scratch;
  const { sweptX, sweptY, radius, lumps, halfLength } = contact;
  const swept = hypot(sweptX, sweptY);
  const pushes = pushesOf(internals, contact, swept);
  if (pushes === 0) return;
  params[K.FOOT_RADIUS] = radius;
  params[K.FOOT_PUSH] = swept > 0 ? 1 : STANDING_PUSH;
  params[K.FOOT_LUMPS] = lumps;
  params[K.AHEAD_X] = swept > 0 ? sweptX / swept : 0;
  params[K.AHEAD_Y] = swept > 0 ? sweptY / swept : 0;
  params[K.SPINE_X] = halfLength > 0 ? halfLength * cos(contact.angle) : 0;
  params[K.SPINE_Y] = halfLength > 0 ? halfLength * sin(contact.angle) : 0;
  const reach = radius * (1 + lumps) + Math.min(SKIRT, 3 + radius);
  params[K.FOOT_REACH] = reach;
  const across = reach + Math.abs(params[K.SPINE_X]);
  const down = reach + Math.abs(params[K.SPINE_Y]);

  for (let push = 1; push <= pushes; push++) {
    const x = contact.x - sweptX * (1 - push / pushes);
    const y = contact.y - sweptY * (1 - push / pushes);
    params[K.FOOT_X] = x;
    params[K.FOOT_Y] = y;
    // The kernel works on four cells at a time.
    const left = clamp(Math.floor((x - across) / 4) * 4, 0, PAGE_WIDTH) | 0;
    const right = clamp(Math.ceil((x + across) / 4) * 4, 0, PAGE_WIDTH) | 0;
    const top = clamp(Math.floor(y - down), 0, PAGE_HEIGHT) | 0;
    const bottom = clamp(Math.ceil(y + down), 0, PAGE_HEIGHT) | 0;
    if (left === right || top === bottom) continue;
    const held = findTiles(internals, left, top, right, bottom);
    for (let i = 0; i < PLOUGHED.length; i++) {
      const { slot, leaves } = PLOUGHED[i];
      if (!((held >> slot) & 1)) continue;
      params[K.FOOT_FLOOR] = trenchFloor(leaves, contact) * ONE;
      for (let n = 0; n < tileCount; n++) temp[K.PLOUGHED_TILES + tiles[n]] = 0;
      const slots = held & (slotsWith(slot) | (slot === SLOT.goop ? 1 << SLOT.dust : 0));
      const first = cellIndex(left, top);
      const moved = internals.kernels.plough(slot, slots, first, right - left, bottom - top);
      for (let n = 0; n < tileCount && moved !== 0; n++) {
        if (!temp[K.PLOUGHED_TILES + tiles[n]]) continue;
        holds[tiles[n]] |= moved;
        stir(internals, slot, tiles[n]);
        if (slot === SLOT.goop && moved & (1 << SLOT.dust)) stir(internals, SLOT.dust, tiles[n]);
      }
    }
  }
}

/** Lists the `tiles` of a box, and returns the slots that they hold. */
function findTiles(
  { context }: Internals,
  left: number,
  top: number,
  right: number,
  bottom: number,
): number {
  let held = 0;
  tileCount = 0;
  for (let row = top >> 4; row * TILE < bottom; row++) {
    for (let column = left >> 4; column * TILE < right; column++) {
      const tile = row * TILES_ACROSS + column;
      tiles[tileCount++] = tile;
      held |= context.scratch.holds[tile];
    }
  }
  return held;
}

function stir(internals: Internals, slot: number, tile: number): void {
  touchMoved(internals, slot, tile);
  const layer = internals.layers[slot];
  if (slot === SLOT.goop || slot === SLOT.film) stirUp(layer, tile);
  else layer.awake[tile] = slot === SLOT.dust ? 1 : FULLY_AWAKE;
}
