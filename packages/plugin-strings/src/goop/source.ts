import { type Contact, cellAt } from '@splodge/kernel';
import {
  CellIterator,
  CellList,
  clinging,
  type Load,
  ONE,
  type Paper,
} from '@splodge/plugin-paper';
import { stringinessNow } from './rules';

/** Cells round its anchor from which goop flows into a string. One cell alone would be left a pinprick. */
const FOOT = 7;
/** The most that one draw takes of the cell at the anchor. */
const GREEDIEST = 0.4;
const ONLY_GOOP = { water: 0, goop: 1, dust: 0, colour: 0 };

/** (1 − r²)², for a cell that lies the share r of `FOOT` from the anchor. */
function pullOn({ dx, dy }: CellIterator): number {
  const near = Math.max(0, 1 - (dx / FOOT) * (dx / FOOT) - (dy / FOOT) * (dy / FOOT));
  return near * near;
}

/** The goop on the page, as strings find it. */
export class Source {
  private readonly under = new CellIterator();
  private readonly drawn = new CellList();

  constructor(private readonly paper: Paper) {}

  /** A foot shoves dust aside before it, and is coated as it does. */
  dustOn({ x, y, radius }: Contact): number {
    return this.paper.underfoot(x, y, radius + FOOT).dust;
  }

  /** How stringy a place is right now, from 0 to 1. Dust counts there, and on the foot. */
  stringinessAt(x: number, y: number, onFoot: number): number {
    const { paper } = this;
    const cell = cellAt(x, y);
    const stringiness = paper.materialAt(cell, 'goop')?.stringiness ?? 0;
    if (stringiness === 0) return 0;
    const liquid = paper.softGoopAt(cell) / paper.goopAt(cell);
    return stringinessNow(
      stringiness,
      liquid,
      clinging(ONE * Math.max(onFoot, paper.dustAt(cell))),
    );
  }

  /** Draws up to `volume` cells³ into a load, more from nearer cells and from deeper ones. */
  draw(x: number, y: number, volume: number, load: Load): void {
    const { paper, under, drawn } = this;
    let there = 0;
    for (under.disc(x, y, FOOT); under.next(); )
      there += pullOn(under) * paper.softGoopAt(under.cell);
    if (there === 0) return;
    drawn.clear();
    for (under.disc(x, y, FOOT); under.next(); )
      drawn.add(under.cell, pullOn(under) * Math.min(GREEDIEST, volume / there));
    paper.takeAll(drawn, load, ONLY_GOOP);
  }
}
