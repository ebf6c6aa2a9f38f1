import { isOnPage, PAGE_WIDTH } from '@splodge/kernel';
import type { Heat } from '@splodge/plugin-heat';
import { type Material, ONE, type Paper, SOLUTES } from '@splodge/plugin-paper';

/** Depths in cells of standing water and of dust that an ant notices. Tuned so that one pass of a sifter is enough. */
const WATER = 0.03 * ONE;
const DUST = 0.004 * ONE;
/** Dust less gritty than this is a powder, as flour and soda are. Sugar and salt are grains. */
const FINE = 0.4;
/** Units of soap, acid or bleach on a cell that count. */
const TRACE = 0.005 * ONE;
/** Goop with this much acid or bleach in it stings, as mustard does and ketchup does not. */
const HARSH = 0.25;
/** °C. */
const HOT = 50;
/** The stickiness that an ant will tread with no nerve. A smear of paint is less, and a stripe of it more. */
const STICKY = 0.1;

const SOAP = SOLUTES.indexOf('soap');
const ACID = SOLUTES.indexOf('acid');
const BLEACH = SOLUTES.indexOf('bleach');

export function cellAt(x: number, y: number): number {
  return Math.floor(y) * PAGE_WIDTH + Math.floor(x);
}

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
    if (this.stopsAndWipes(cell) || this.paper.sheet.solutes[SOAP].data[cell] > TRACE) return true;
    return (this.goopOn(cell)?.solutes?.soap ?? 0) > 0;
  }

  isGoopy(x: number, y: number): boolean {
    return isOnPage(x, y) && this.paper.sheet.goop.data[cellAt(x, y)] > 0;
  }

  private goopOn(cell: number): Material | undefined {
    const { sheet, materials } = this.paper;
    return sheet.goop.data[cell] > 0 ? materials.at(sheet.goopMaterial.data[cell]) : undefined;
  }

  private stopsAndWipes(cell: number): boolean {
    const { sheet, materials } = this.paper;
    if (sheet.water.data[cell] > WATER) return true;
    if (sheet.solutes[ACID].data[cell] + sheet.solutes[BLEACH].data[cell] > TRACE) return true;
    const isDusty = sheet.dust.data[cell] > DUST;
    if (isDusty && (materials.at(sheet.dustMaterial.data[cell]).graininess ?? 0) < FINE)
      return true;
    const solutes = this.goopOn(cell)?.solutes;
    return (solutes?.acid ?? 0) + (solutes?.bleach ?? 0) >= HARSH;
  }
}
