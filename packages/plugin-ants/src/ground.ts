import { cellAt, isOnPage } from '@splodge/kernel';
import type { Heat } from '@splodge/plugin-heat';
import type { Paper } from '@splodge/plugin-paper';

/** Depths in cells of standing water and of dust that an ant notices. Tuned so that one pass of a sifter is enough. */
const WATER = 0.03;
const DUST = 0.004;
/** Dust less gritty than this is a powder, as flour and soda are. Sugar and salt are grains. */
const FINE = 0.4;
/** The share of a cell that a powdery mark, such as chalk, must cover. */
const CHALKY = 0.15;
/** Units of soap, acid or bleach on a cell that count. */
const TRACE = 0.005;
/** Goop with this much acid or bleach in it stings, as mustard does and ketchup does not. */
const HARSH = 0.25;
/** °C. */
const HOT = 50;
/** The stickiness that an ant will tread with no nerve. A smear of paint is less, and a stripe of it more. */
const STICKY = 0.1;

/** The two lists: what stops an ant, and what wipes its scent. Both read properties alone. */
export class Ground {
  constructor(
    private readonly paper: Paper,
    private readonly heat: Heat | undefined,
  ) {}

  /** Water, powder, acid, bleach, hot paper and sticky goop. */
  stops(x: number, y: number, nerve: number): boolean {
    if (!isOnPage(x, y)) return false;
    const cell = cellAt(x, y);
    if (this.stopsAndWipes(cell)) return true;
    if (this.heat?.isAwake && this.heat.temperatureAt(x, y) > HOT) return true;
    return this.isGoopy(x, y) && this.paper.underfoot(x, y, 0.5).stickiness > STICKY + nerve;
  }

  /** Water, powder, acid, bleach and soap. */
  wipes(cell: number): boolean {
    if (this.stopsAndWipes(cell) || this.paper.soluteAt(cell, 'soap') > TRACE) return true;
    return (this.paper.materialAt(cell, 'goop')?.solutes?.soap ?? 0) > 0;
  }

  isGoopy(x: number, y: number): boolean {
    return this.paper.goopAt(cellAt(x, y)) > 0;
  }

  private stopsAndWipes(cell: number): boolean {
    const { paper } = this;
    if (paper.waterAt(cell) > WATER) return true;
    if (paper.soluteAt(cell, 'acid') + paper.soluteAt(cell, 'bleach') > TRACE) return true;
    const dust = paper.materialAt(cell, 'dust', DUST);
    if (dust && (dust.graininess ?? 0) < FINE) return true;
    if (paper.marks.amountAt(cell, 'powdery') > CHALKY) return true;
    const solutes = paper.materialAt(cell, 'goop')?.solutes;
    return (solutes?.acid ?? 0) + (solutes?.bleach ?? 0) >= HARSH;
  }
}
