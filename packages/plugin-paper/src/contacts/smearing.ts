import { cellAt } from '@splodge/kernel';
import { cos, hypot, sin } from '@splodge/math';
import type { Paper, Slider } from '../api';
import { createLoad, isEmpty, LOAD_SIZE, volumeOf } from '../loads/load';

// All tuned by eye, so that a block draws a streak a few times its own length.
/** Cells of sliding over which it lays down most of what it carries. */
const CARRIES = 45;
/** The share of the top cell of wet paint that it lifts as it crosses it, and the depth that it can hold. */
const LIFTS = 0.7;
const HOLDS = 2;
/** Cells³. It lays down the last of it all at once. */
const DREGS = 0.02;
/** In its radii: how far ahead of its spine it lifts and how far behind it lays, and how wide each patch is. */
const LIFTS_AT = 0.8;
const LAYS_AT = 0.3;
const PATCH = 0.7;

/** The paint that a sliding thing takes up at its front and wipes off at its back. A long one has a row of patches. */
export class Smearing {
  private readonly uptake = { water: 0, goop: 0, dust: 0, colour: 0, depth: 1 };

  constructor(private readonly paper: Paper) {}

  slide(thing: Slider, dx: number, dy: number): void {
    const { paper, uptake } = this;
    const { radius, halfLength, angle } = thing;
    const patch = PATCH * radius;
    const gaps = Math.ceil(halfLength / patch);
    const slid = hypot(dx, dy);
    const aheadX = (radius * dx) / slid;
    const aheadY = (radius * dy) / slid;
    // A quick thing wipes in several dabs, so that its streak has no gaps.
    const dabs = Math.ceil((2 * slid) / patch);
    uptake.water = uptake.goop = uptake.dust = LIFTS * Math.min(1, slid / dabs / (2 * patch));

    for (let n = 0; n <= gaps; n++) {
      const along = gaps === 0 ? 0 : halfLength * ((2 * n) / gaps - 1);
      for (let back = dabs - 1; back >= 0; back--) {
        const x = thing.x + along * cos(angle) - (dx * back) / dabs;
        const y = thing.y + along * sin(angle) - (dy * back) / dabs;
        const frontX = x + LIFTS_AT * aheadX;
        const frontY = y + LIFTS_AT * aheadY;
        const isWet = this.isWetAt(cellAt(frontX, frontY));
        if (!isWet && !thing.smear) continue;
        thing.smear ??= createLoad(gaps + 1);
        // One that has grown longer, by falling over, shares its patches.
        const at = (n * LOAD_SIZE) % thing.smear.length;
        const carried = volumeOf(thing.smear, at);
        if (isWet && carried < HOLDS * Math.PI * patch * patch)
          paper.pickUp(frontX, frontY, patch, thing.smear, uptake, at);
        const backX = x - LAYS_AT * aheadX;
        const backY = y - LAYS_AT * aheadY;
        // What its front has only just met has not yet reached its back.
        if (isEmpty(thing.smear, at) || (isWet && !this.isWetAt(cellAt(backX, backY)))) continue;
        const share = carried < DREGS ? 1 : Math.min(1, slid / dabs / CARRIES);
        paper.print(backX, backY, patch, thing.smear, share, at);
      }
    }
  }

  private isWetAt(cell: number): boolean {
    const { paper } = this;
    if (paper.isBareAt(cell)) return false;
    return (
      paper.waterAt(cell) + paper.softGoopAt(cell) + paper.filmAt(cell) + paper.dustAt(cell) > 0
    );
  }
}
