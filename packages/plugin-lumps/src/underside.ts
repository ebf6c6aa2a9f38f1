import { cos, hypot, sin } from '@splodge/math';
import { createLoad, isEmpty, LOAD_SIZE, type Paper, volumeOf } from '@splodge/plugin-paper';
import type { Lump } from './lump';
import type { LumpSort } from './sort';

// All tuned by eye, so that an apple draws a streak a few times its own length.
/** Cells of sliding over which it lays down most of what it carries. */
const CARRIES = 45;
/** The share of the top cell of wet paint that it lifts as it crosses it, and the depth that it can hold. */
const LIFTS = 0.7;
const HOLDS = 2;
/** Cells³. It lays down the last of it all at once. */
const DREGS = 0.2;
/** In its radii: how far ahead of its spine it lifts and how far behind it lays, and how wide each patch is. */
const OFFSET = 0.55;
const PATCH = 0.5;

/** The paint that a sliding lump takes up at its front and wipes off at its back. A long one has a row of patches. */
export class Underside {
  private readonly uptake = { water: 0, goop: 0, dust: 0, colour: 0, depth: 1 };

  constructor(
    private readonly paper: Paper,
    private readonly sort: LumpSort,
  ) {}

  /** It has just come (dx, dy) along the paper. Call it before it ploughs. */
  slide(lump: Lump, dx: number, dy: number): void {
    const { paper, sort, uptake } = this;
    const { data, radius, halfLength, angle } = lump;
    const gaps = Math.ceil(sort.halfLength / (PATCH * sort.radius));
    const slid = hypot(dx, dy);
    const patch = PATCH * radius;
    const aheadX = (OFFSET * radius * dx) / slid;
    const aheadY = (OFFSET * radius * dy) / slid;
    uptake.water = uptake.goop = uptake.dust = LIFTS * Math.min(1, slid / (2 * patch));

    for (let n = 0, at = 0; n <= gaps; n++, at += LOAD_SIZE) {
      const along = gaps === 0 ? 0 : halfLength * ((2 * n) / gaps - 1);
      const x = lump.x + along * cos(angle);
      const y = lump.y + along * sin(angle);
      const carried = data.smear ? volumeOf(data.smear, at) : 0;
      const { water, goop, film, dust } = paper.underfoot(x + aheadX, y + aheadY, 1);
      if (water + goop + film + dust > 0) {
        data.smear ??= createLoad(gaps + 1);
        if (carried < HOLDS * Math.PI * patch * patch)
          paper.pickUp(x + aheadX, y + aheadY, patch, data.smear, uptake, at);
      } else if (data.smear && !isEmpty(data.smear, at)) {
        const share = carried < DREGS ? 1 : Math.min(1, slid / CARRIES);
        paper.print(x - aheadX, y - aheadY, patch, data.smear, share, at);
      }
    }
  }
}
