import {
  cellAt,
  cellInTile,
  columnOf,
  isOnPage,
  NO_CELL,
  rowOf,
  TILE,
  TILE_COUNT,
} from '@splodge/kernel';
import { hypot, speckle, type Vec2 } from '@splodge/math';
import { SOAP } from '../chemistry/reactions';
import type { Internals } from '../internals';
import { createLoad, ONE, SLOT } from '../loads/load';
import type { Material } from '../materials/material';
import { isTurn } from './turns';

const PERIOD = 4;
/** Cells from the soap that the skin draws back, and the most that it carries dust in a turn. Tuned by eye. */
const REACH = 38;
const STRIDE = 2.5;
/** Water must stand this deep to carry dust, and a tile must hold this much soap to break its skin. */
const AFLOAT = 0.15 * ONE;
const SOAPY = 0.3 * ONE;
const TILES_NEAR = Math.ceil(REACH / TILE);

interface Soap extends Vec2 {
  amount: number;
}

const rides = ({ ridesWater }: Material): unknown => ridesWater;

/** Soap breaks the skin of water, which draws back and takes with it any dust that `ridesWater`. */
export class Skating {
  private readonly parcel = createLoad();
  /** For each tile that has been searched in this turn: the middle of its soap, and how much there is. */
  private readonly soaps = new Map<number, Soap>();

  constructor(private readonly internals: Internals) {}

  step(beat: number): void {
    const { crowding, named, palette, sheet } = this.internals;
    if (!isTurn(beat, 0, PERIOD) || !palette.used.some(rides)) return;
    this.soaps.clear();
    for (let tile = 0; tile < TILE_COUNT; tile++) {
      if (!this.isWetWith(SLOT.dust, tile) || !isTurn(beat, 0, PERIOD * crowding.turnsAt(tile)))
        continue;
      if (named.dust.mayHave(tile, rides)) this.carry(sheet.water.tileStart(tile));
    }
  }

  private isWetWith(slot: number, tile: number): boolean {
    const { context, sheet } = this.internals;
    return sheet.water.awake[tile] !== 0 && (context.scratch.holds[tile] & (1 << slot)) !== 0;
  }

  private soapIn(tile: number): Soap {
    const known = this.soaps.get(tile);
    if (known) return known;
    const { water, solutes } = this.internals.sheet;
    const found = { x: 0, y: 0, amount: 0 };
    const [depths, soaps] = [water.data, solutes[SOAP].data];
    // Every other cell, as on a chessboard, stands for two.
    for (let n = 0, first = water.tileStart(tile); n < 256; n += 2) {
      const cell = cellInTile(first, n + ((n >> 4) & 1));
      const soap = depths[cell] > 0 ? 2 * soaps[cell] : 0;
      found.x += soap * (columnOf(cell) + 0.5);
      found.y += soap * (rowOf(cell) + 0.5);
      found.amount += soap;
    }
    found.x /= found.amount;
    found.y /= found.amount;
    this.soaps.set(tile, found);
    return found;
  }

  /** The soapy tiles that could reach a tile. */
  private soapNear(first: number): Soap[] {
    const { water } = this.internals.sheet;
    const [x, y] = [columnOf(first) + TILE / 2, rowOf(first) + TILE / 2];
    const near: Soap[] = [];
    for (let down = y - TILES_NEAR * TILE; down <= y + TILES_NEAR * TILE; down += TILE) {
      for (let across = x - TILES_NEAR * TILE; across <= x + TILES_NEAR * TILE; across += TILE) {
        const tile = water.tileOf(water.indexAt(across, down));
        if (!isOnPage(across, down) || !this.isWetWith(SLOT.solutes + SOAP, tile)) continue;
        const soap = this.soapIn(tile);
        if (soap.amount > SOAPY && hypot(soap.x - x, soap.y - y) < REACH + TILE) near.push(soap);
      }
    }
    return near;
  }

  private carry(first: number): void {
    const { context, palette, sheet, giving, taking } = this.internals;
    const { parcel } = this;
    const soaps = this.soapNear(first);
    const { step } = context.clock;
    for (let n = 0; n < 256 && soaps.length > 0; n++) {
      const cell = cellInTile(first, n);
      if (sheet.dust.data[cell] === 0 || sheet.water.data[cell] === 0) continue;
      if (!palette.ridesWater[sheet.dustMaterial.data[cell]]) continue;
      const x = columnOf(cell) + speckle(cell, step, 2);
      const y = rowOf(cell) + speckle(cell, step, 3);
      let [awayX, awayY, sum] = [0, 0, 0];
      for (const soap of soaps) {
        const far = hypot(x - soap.x, y - soap.y);
        if (far >= REACH || far === 0) continue;
        const push = (soap.amount * Math.min(1, 2 * (1 - far / REACH))) / far;
        awayX += push * (x - soap.x);
        awayY += push * (y - soap.y);
        sum += soap.amount;
      }
      const to = sum > 0 ? cellAt(x + (STRIDE * awayX) / sum, y + (STRIDE * awayY) / sum) : cell;
      if (to === cell || to === NO_CELL) continue;
      // It slides off the soap itself, where the water is thin, and stops at the puddle's edge.
      if (sheet.water.data[to] < Math.min(AFLOAT, sheet.water.data[cell])) continue;
      taking.lift(cell, parcel, SLOT.dust, SLOT.dust + 1, sheet.dust.data[cell]);
      giving.give(to, parcel, 1);
    }
  }
}
