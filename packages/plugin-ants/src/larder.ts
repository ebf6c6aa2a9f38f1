import { cellAt } from '@splodge/kernel';
import { hypot, type Vec2 } from '@splodge/math';
import type { Lumps } from '@splodge/plugin-lumps';
import { CellIterator, type Material, type Paper, volumeOf } from '@splodge/plugin-paper';
import type { Mind } from './mind';
import { DOOR } from './numbers';

/** A material's `food` must be this good. Mustard and droppings are not. */
const TASTY = 0.3;
/** Water is worth a sip with this much sugar in each cell³, as juice has. */
const SWEET = 0.04;
/** Less than this depth, in cells, is a stain and no meal. */
const MORSEL = 0.03;
/** Cells round its jaws, and deep, that a bite reaches. Tuned so that one file of ants takes about half of a pour in a minute. */
const MOUTHFUL = 3.5;
const BITE = 0.5;
/** Cells³ of a crumb of fruit. */
const CRUMB = 12;
/** Cells between the places that a search tries. */
const STRIDE = 2;

const UPTAKES = {
  goop: { water: 0, goop: 1, dust: 0, colour: 0, depth: BITE },
  dust: { water: 0, goop: 0, dust: 0.8, colour: 0 },
  water: { water: 1, goop: 0, dust: 0, colour: 0, depth: BITE },
} as const;

function isTasty(material: Material): boolean {
  return (material.food ?? 0) >= TASTY;
}

/** Finds food, on the sheet or in a lump, and breaks crumbs from it. */
export class Larder {
  private readonly near = new CellIterator();

  constructor(
    private readonly paper: Paper,
    private readonly lumps: Lumps | undefined,
  ) {}

  /** Puts the nearest food within `reach` in `out`, and says if there was any. */
  find(x: number, y: number, reach: number, out: Vec2): boolean {
    const morsel = this.lumps?.nearestFood(x, y, reach, isTasty);
    let least = morsel?.gap ?? reach;
    out.x = morsel?.x ?? x;
    out.y = morsel?.y ?? y;
    const { near } = this;
    // It measures to each cell's top left corner, so the disc is moved by half a cell.
    for (near.disc(x + 0.5, y + 0.5, reach - 0.5, STRIDE); near.next(); ) {
      const far = hypot(near.column - x, near.row - y);
      if (far >= least || !this.foodOn(near.cell)) continue;
      least = far;
      out.x = near.column + 0.5;
      out.y = near.row + 0.5;
    }
    return morsel !== undefined || least < reach;
  }

  isFoodAt(x: number, y: number): boolean {
    return this.foodOn(cellAt(x, y)) !== undefined;
  }

  /** Takes a crumb from the sheet at its jaws, and says if it got one. */
  bite(mind: Mind, x: number, y: number): boolean {
    if (!this.isFoodAt(x, y)) return false;
    const { near } = this;
    for (near.disc(x, y, MOUTHFUL); near.next(); ) {
      const food = near.distance <= MOUTHFUL ? this.foodOn(near.cell) : undefined;
      if (!food) continue;
      // Only goop that has not set can be lifted, and jaws can break off what is hard.
      if (food === 'goop') this.paper.melt(near.cell, BITE);
      this.paper.take(near.cell, mind.crumb, UPTAKES[food]);
    }
    return this.hold(mind);
  }

  /** The same, from a lump whose edge is within `reach`. */
  nibble(mind: Mind, x: number, y: number, reach: number): boolean {
    const morsel = this.lumps?.nearestFood(x, y, reach, isTasty);
    if (morsel) this.lumps?.nibble(morsel.owner, CRUMB, mind.crumb);
    return this.hold(mind);
  }

  /** The crumb leaves the world. */
  store(mind: Mind): void {
    this.paper.discard(mind.crumb, DOOR);
    mind.crumbColour = 0;
  }

  private hold(mind: Mind): boolean {
    const volume = volumeOf(mind.crumb);
    if (volume === 0) return false;
    // As it would look two cells deep, however little there is.
    mind.crumbColour = (this.paper.colourOf(mind.crumb, volume / 2) | 0xff000000) >>> 0;
    return true;
  }

  /** Ants mind neither chocolate nor mould. */
  private foodOn(cell: number): keyof typeof UPTAKES | undefined {
    const part = this.topFoodOn(cell);
    return part && !this.paper.mixtureAt(cell).has('inedible') ? part : undefined;
  }

  /** Only what lies on top can be reached, so flour on honey spoils it. */
  private topFoodOn(cell: number): keyof typeof UPTAKES | undefined {
    const { paper } = this;
    const water = paper.waterAt(cell);
    if (water > MORSEL) return paper.soluteAt(cell, 'sugar') > SWEET * water ? 'water' : undefined;
    const dust = paper.materialAt(cell, 'dust', MORSEL);
    if (dust) return isTasty(dust) ? 'dust' : undefined;
    const goop = paper.materialAt(cell, 'goop', MORSEL);
    return goop && isTasty(goop) ? 'goop' : undefined;
  }
}
