import { type Contact, gapToFoot, outlineShare, PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { clamp, hypot, lerp, speckle } from '@splodge/math';
import { isEmpty, LOAD_SIZE, type Load, type Paper, transfer } from '@splodge/plugin-paper';

/** Strips of skin side by side across the stroke. Each carries its own paint, which makes the streaks. */
export const LANES = 16;
/** Cells. A fingertip has fewer lanes, so that each has cells of its own to touch. */
const NARROWEST_LANE = 1.25;
/** Cells of stroke over which a lane lays down most of what it carries, for the shortest lane and the longest. */
const SHORTEST_CARRY = 14;
const LONGEST_CARRY = 60;
/** The shares of wet paint that the barest lane and the greediest lift. Tuned so that blue into yellow is a streaky green. */
const LEAST_TAKEN = 0.15;
const MOST_TAKEN = 0.6;
/** Cells. Skin clings to paint only this deep; the rest is ploughed. */
const REACH = 0.6;
const DAMP_COLOUR_SHARE = 0.4;

/** Finger painting: skin lifts paint where it arrives, and lays it down where it leaves. */
export class Smear {
  private readonly uptake = { water: 0, goop: 0, dust: 0, colour: 0, depth: REACH };

  constructor(private readonly paper: Paper) {}

  /** Call it before the press ploughs. */
  lift(palm: Contact, lanes: Load): void {
    this.walk(palm, lanes, true);
  }

  /** Call it after the press has ploughed. */
  lay(palm: Contact, lanes: Load): void {
    this.walk(palm, lanes, false);
  }

  /** The hand comes off clean: all that it carries stays where it last touched the page. */
  wipe(x: number, y: number, radius: number, lanes: Load): void {
    for (let lane = 1; lane < LANES; lane++) transfer(lanes, lanes, 1, lane * LOAD_SIZE, 0);
    if (isEmpty(lanes)) return;
    const margin = radius + 1;
    const onX = clamp(x, margin, PAGE_WIDTH - margin);
    this.paper.print(onX, clamp(y, margin, PAGE_HEIGHT - margin), radius, lanes, 1);
  }

  /** Visits the cells that the sweep newly covers, or newly uncovers: each once, whatever the speed. */
  private walk(palm: Contact, lanes: Load, isLifting: boolean): void {
    const { x, y, sweptX, sweptY, radius } = palm;
    const length = hypot(sweptX, sweptY);
    if (length === 0) return;
    const reach = radius * (1 + palm.lumps);
    const left = Math.max(0, Math.floor(Math.min(x, x - sweptX) - reach));
    const top = Math.max(0, Math.floor(Math.min(y, y - sweptY) - reach));
    const right = Math.min(PAGE_WIDTH - 1, Math.floor(Math.max(x, x - sweptX) + reach));
    const bottom = Math.min(PAGE_HEIGHT - 1, Math.floor(Math.max(y, y - sweptY) + reach));
    const stillX = isLifting ? x - sweptX : x;
    const stillY = isLifting ? y - sweptY : y;
    const count = Math.min(LANES, Math.floor((2 * reach) / NARROWEST_LANE));
    const laneWidth = (2 * reach) / count;

    // In the stroke's own direction, so that what is laid down fades along it.
    for (let j = 0; j <= bottom - top; j++) {
      const row = sweptY < 0 ? bottom - j : top + j;
      for (let i = 0; i <= right - left; i++) {
        const column = sweptX < 0 ? right - i : left + i;
        const across = ((row + 0.5 - y) * sweptX - (column + 0.5 - x) * sweptY) / length;
        if (Math.abs(across) >= reach) continue;
        if (isUnder(palm, column + 0.5 - stillX, row + 0.5 - stillY)) continue;
        if (gapToFoot(palm, column + 0.5, row + 0.5) >= 0) continue;
        const lane = Math.floor((across + reach) / laneWidth);
        const cell = row * PAGE_WIDTH + column;
        const luck = speckle(lane, palm.owner, 0);
        if (isLifting) this.take(cell, lanes, lane, luck);
        else this.give(cell, lanes, lane, laneWidth, luck);
      }
    }
  }

  private take(cell: number, lanes: Load, lane: number, luck: number): void {
    const { uptake } = this;
    uptake.water = uptake.goop = uptake.dust = lerp(LEAST_TAKEN, MOST_TAKEN, luck);
    uptake.colour = DAMP_COLOUR_SHARE * uptake.water;
    this.paper.take(cell, lanes, uptake, lane * LOAD_SIZE);
  }

  private give(cell: number, lanes: Load, lane: number, width: number, luck: number): void {
    const share = 1 / (width * lerp(SHORTEST_CARRY, LONGEST_CARRY, luck));
    if (!isEmpty(lanes, lane * LOAD_SIZE)) this.paper.give(cell, lanes, share, lane * LOAD_SIZE);
  }
}

/** Whether a point this far from its middle is under the palm at rest. */
function isUnder({ radius, lumps }: Contact, dx: number, dy: number): boolean {
  const distance = hypot(dx, dy);
  return distance === 0 || distance < radius * outlineShare(lumps, dx / distance, dy / distance);
}
