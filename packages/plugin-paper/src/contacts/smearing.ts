import { cos, hypot, sin } from '@splodge/math';
import type { Paper, Slider, Uptake } from '../api';
import { createLoad, isEmpty, LOAD_SIZE, volumeOf } from '../loads/load';
import { CellIterator } from '../query/cell-iterator';
import { CellList } from '../sheet/cell-list';

// All tuned by eye, so that a block draws a streak a few times its own length.
/** Cells of sliding over which it lays down most of what it carries. */
const CARRIES = 45;
/** The share of the top cell of wet paint that a patch's middle lifts as it crosses it, and the depth that it can hold. */
const LIFTS: Uptake = { water: 0.55, goop: 0.55, dust: 0.55, colour: 0, depth: 1 };
const HOLDS = 2;
/** Cells³. It lays down the last of it all at once. */
const DREGS = 0.02;
/** In its radii: how far ahead of its spine each patch is, and how wide. */
const AHEAD = 0.25;
const PATCH = 0.7;

/**
 * The paint that a sliding thing takes up and wipes off further on. A long one has a row of round patches.
 * A patch touches each cell once, as it arrives. So a streak is the same at any speed, and a thing that
 * barely moves costs next to nothing.
 */
export class Smearing {
  private readonly wet = new CellList();
  private readonly reached = new CellList();
  private readonly under = new CellIterator();

  constructor(private readonly paper: Paper) {}

  slide(thing: Slider, dx: number, dy: number): void {
    const { paper, under, wet, reached } = this;
    const { radius, halfLength, angle } = thing;
    const patch = PATCH * radius;
    const gaps = Math.ceil(halfLength / patch);
    const ahead = (AHEAD * radius) / hypot(dx, dy);
    const spineX = halfLength * cos(angle);
    const spineY = halfLength * sin(angle);
    // Across the streak, the shares add up to 1/CARRIES for each cell of its length.
    const laid = 2 / (Math.PI * patch * CARRIES);

    for (let n = 0; n <= gaps; n++) {
      const along = gaps === 0 ? 0 : (2 * n) / gaps - 1;
      const x = thing.x + along * spineX + ahead * dx;
      const y = thing.y + along * spineY + ahead * dy;
      // One that has grown longer, by falling over, shares its patches.
      const at = (n * LOAD_SIZE) % (thing.smear?.length ?? (gaps + 1) * LOAD_SIZE);
      wet.clear();
      reached.clear();
      for (under.stroke(x - dx, y - dy, x, y, patch - 0.5, patch); under.next(); ) {
        const { cell, aside } = under;
        // How long the cell lies under the patch: from 1 on its middle line to 0 at its sides.
        const stay = Math.sqrt(Math.max(0, 1 - (aside * aside) / (patch * patch)));
        if (this.isWetAt(cell)) wet.add(cell, stay, at);
        reached.add(cell, laid * stay, at);
      }
      if (reached.count === 0 || (wet.count === 0 && (!thing.smear || isEmpty(thing.smear, at))))
        continue;
      thing.smear ??= createLoad(gaps + 1);
      const volume = volumeOf(thing.smear, at);
      if (volume < HOLDS * Math.PI * patch * patch) paper.takeAll(wet, thing.smear, LIFTS);
      if (wet.count === 0 && volume < DREGS) paper.print(x, y, patch, thing.smear, 1, at);
      else paper.giveAll(reached, thing.smear);
    }
  }

  private isWetAt(cell: number): boolean {
    const { water, goop, set, film, dust } = this.paper.sheet;
    return (
      goop.data[cell] > set.data[cell] ||
      (water.data[cell] | film.data[cell] | dust.data[cell]) !== 0
    );
  }
}
