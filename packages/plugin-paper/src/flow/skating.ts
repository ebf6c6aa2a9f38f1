import { cellAt, cellInTile, columnOf, NO_CELL, rowOf, TILE, TILE_COUNT } from '@splodge/kernel';
import { hypot, speckle } from '@splodge/math';
import { SOAP } from '../chemistry/reactions';
import type { Internals } from '../internals';
import { createLoad, ONE, SLOT } from '../loads/load';
import { isTurn } from './passes';

const PERIOD = 4;
/** Cells from the soap that the skin draws back, and the most that it carries dust in a turn. Tuned by eye. */
const REACH = 38;
const STRIDE = 2.5;
/** Water must stand this deep to carry dust, and a tile must hold this much soap to break its skin. */
const AFLOAT = 0.15 * ONE;
const SOAPY = 0.3 * ONE;

/** Soap breaks the skin of water, which draws back and takes with it any dust that `ridesWater`. */
export class Skating {
  private readonly parcel = createLoad();
  /** For each soapy tile: the middle of its soap as x and y, and how much there is. */
  private readonly soap: number[] = [];
  private readonly near: number[] = [];

  constructor(private readonly internals: Internals) {}

  step(beat: number): void {
    const { palette } = this.internals;
    if (!isTurn(beat, 0, PERIOD) || !palette.used.some(({ ridesWater }) => ridesWater)) return;
    this.soap.length = 0;
    this.eachWetTile(SLOT.solutes + SOAP, (first) => this.findSoap(first));
    if (this.soap.length > 0) this.eachWetTile(SLOT.dust, (first) => this.carry(first));
  }

  private eachWetTile(slot: number, visit: (first: number) => void): void {
    const { context, sheet } = this.internals;
    for (let tile = 0; tile < TILE_COUNT; tile++)
      if (sheet.water.awake[tile] && context.scratch.holds[tile] & (1 << slot))
        visit(sheet.water.tileStart(tile));
  }

  private findSoap(first: number): void {
    const { water, solutes } = this.internals.sheet;
    let [x, y, sum] = [0, 0, 0];
    for (let n = 0; n < 256; n++) {
      const cell = cellInTile(first, n);
      const soap = water.data[cell] > 0 ? solutes[SOAP].data[cell] : 0;
      x += soap * (columnOf(cell) + 0.5);
      y += soap * (rowOf(cell) + 0.5);
      sum += soap;
    }
    if (sum > SOAPY) this.soap.push(x / sum, y / sum, sum);
  }

  /** The part of `soap` that could reach a tile. */
  private soapNear(first: number): number[] {
    const { soap, near } = this;
    const [x, y] = [columnOf(first) + TILE / 2, rowOf(first) + TILE / 2];
    near.length = 0;
    for (let at = 0; at < soap.length; at += 3)
      if (hypot(soap[at] - x, soap[at + 1] - y) < REACH + TILE)
        near.push(soap[at], soap[at + 1], soap[at + 2]);
    return near;
  }

  private carry(first: number): void {
    const { context, palette, sheet, giving, taking } = this.internals;
    const { parcel } = this;
    const soap = this.soapNear(first);
    const { step } = context.clock;
    for (let n = 0; n < 256 && soap.length > 0; n++) {
      const cell = cellInTile(first, n);
      if (sheet.dust.data[cell] === 0 || sheet.water.data[cell] === 0) continue;
      if (!palette.at(sheet.dustMaterial.data[cell]).ridesWater) continue;
      const [x, y] = [
        columnOf(cell) + speckle(cell, step, 2),
        rowOf(cell) + speckle(cell, step, 3),
      ];
      let [awayX, awayY, sum] = [0, 0, 0];
      for (let at = 0; at < soap.length; at += 3) {
        const [dx, dy] = [x - soap[at], y - soap[at + 1]];
        const far = hypot(dx, dy);
        if (far >= REACH || far === 0) continue;
        const push = (soap[at + 2] * Math.min(1, 2 * (1 - far / REACH))) / far;
        awayX += push * dx;
        awayY += push * dy;
        sum += soap[at + 2];
      }
      const to = sum > 0 ? cellAt(x + (STRIDE * awayX) / sum, y + (STRIDE * awayY) / sum) : cell;
      if (to === cell || to === NO_CELL) continue;
      // It slides off the soap itself, where the water is thin, and stops at the puddle's edge.
      if (sheet.water.data[to] < Math.min(AFLOAT, sheet.water.data[cell])) continue;
      taking.lift(cell, parcel, 0, SLOT.dust, SLOT.dust + 1, sheet.dust.data[cell]);
      giving.give(to, parcel, 1);
    }
  }
}
