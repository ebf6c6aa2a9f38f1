import { type Contact, isOnPage, PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { clinging, type Load, ONE, type Paper } from '@splodge/plugin-paper';
import { stringinessNow } from './rules';

/** Cells round its anchor from which goop flows into a string. One cell alone would be left a pinprick. */
const FOOT = 7;
/** The most that one draw takes of the cell at the anchor. */
const GREEDIEST = 0.4;

/** The goop on the page, as strings find it. */
export class Source {
  private readonly uptake = { water: 0, goop: 0, dust: 0, colour: 0 };

  constructor(private readonly paper: Paper) {}

  /** Cells of goop that have not set. */
  liquidAt(cell: number): number {
    const { goop, set } = this.paper.sheet;
    return (goop.data[cell] - set.data[cell]) / ONE;
  }

  /** How stringy a place is right now to a foot, from 0 to 1. Dust counts there, and all round the foot. */
  stringinessAt(x: number, y: number, foot: Contact): number {
    if (!isOnPage(x, y)) return 0;
    const { goop, goopMaterial, dust } = this.paper.sheet;
    const cell = goop.indexAt(x, y);
    if (goop.data[cell] === 0) return 0;
    const { stringiness = 0 } = this.paper.materials.at(goopMaterial.data[cell]);
    if (stringiness === 0) return 0;
    // A foot shoves dust aside before it, and is coated as it does.
    const onFoot = this.paper.underfoot(foot.x, foot.y, foot.radius + FOOT).dust * ONE;
    const liquid = (this.liquidAt(cell) * ONE) / goop.data[cell];
    return stringinessNow(stringiness, liquid, clinging(Math.max(onFoot, dust.data[cell])));
  }

  /** Draws up to `volume` cells³ into a load, more from nearer cells and from deeper ones. */
  draw(x: number, y: number, volume: number, load: Load): void {
    const left = Math.max(0, Math.floor(x - FOOT));
    const right = Math.min(PAGE_WIDTH, x + FOOT);
    const bottom = Math.min(PAGE_HEIGHT, y + FOOT);
    let there = 0;
    // The first pass adds up what is within reach, so that the second can take the right share of it.
    for (let pass = 0; pass < 2; pass++) {
      if (pass === 1 && there === 0) return;
      for (let row = Math.max(0, Math.floor(y - FOOT)); row < bottom; row++) {
        for (let column = left; column < right; column++) {
          const dx = (column + 0.5 - x) / FOOT;
          const dy = (row + 0.5 - y) / FOOT;
          const near = 1 - dx * dx - dy * dy;
          if (near <= 0) continue;
          const cell = row * PAGE_WIDTH + column;
          if (pass === 0) {
            there += near * near * this.liquidAt(cell);
            continue;
          }
          this.uptake.goop = near * near * Math.min(GREEDIEST, volume / there);
          this.paper.take(cell, load, this.uptake);
        }
      }
    }
  }
}
