import { cellInTile, DT } from '@splodge/kernel';
import { recipeFor } from '../colour/recipe';
import { holdsAny } from '../flow/passes';
import { tilesDue } from '../flow/turns';
import type { Internals } from '../internals';
import { lowestBit, materialsOf } from '../kernels/carry';
import { MOVING } from '../kernels/constants';
import {
  addTraces,
  createLoad,
  type Load,
  ONE,
  PIGMENTS,
  portion,
  SLOT,
  tracesIn,
  transfer,
} from '../loads/load';
import type { Material } from '../materials/material';
import type { MaterialEntry } from '../materials/palette';

const PERIOD = 16;
/** Water this deep dissolves at half the full rate. */
const HALF_RATE_DEPTH = 0.2 * ONE;
/** In a load, goop and dust dissolve as if they lay in a coat this many cells deep. Tuned. */
const STIRRED_DEPTH = 0.25;

/** How much water of this depth dissolves in so many seconds: solubility·depth/(depth + HALF_RATE_DEPTH) a second. */
function reachOf(depth: number, { solubility = 0 }: Material, seconds: number): number {
  return Math.ceil((ONE * seconds * solubility * depth) / (depth + HALF_RATE_DEPTH));
}

/** Water takes the colour and the solutes out of goop and dust that it touches. */
export class Dissolving {
  private readonly parcel = createLoad();
  /** The cells of a tile whose goop is dissolving, and the share of it. */
  private readonly places = new Int32Array(256);
  private readonly shares = new Float64Array(256);

  constructor(private readonly internals: Internals) {}

  step(beat: number): void {
    const { internals } = this;
    const { water } = internals.sheet;
    for (const tile of tilesDue(beat, PERIOD)) {
      if (!(water.awake[tile] & MOVING)) continue;
      const seconds = internals.crowding.turnsDue(beat, tile, PERIOD) * PERIOD * DT;
      if (seconds === 0) continue;
      if (holdsAny(internals, SLOT.goop, tile)) this.washGoop(tile, seconds);
      if (holdsAny(internals, SLOT.dust, tile)) this.washDust(tile, seconds);
    }
  }

  /** The same as calling `goop` on each wet cell of a tile, but quicker, because it works layer by layer. */
  private washGoop(tile: number, seconds: number): void {
    const { cells, context, ledger, palette, sheet } = this.internals;
    const { amounts } = cells;
    const { places, shares } = this;
    const goop = sheet.goop.data;
    const first = sheet.goop.tileStart(tile);
    let count = 0;
    let total = 0;
    let changed = 1 << SLOT.goop;
    for (let n = 0; n < 256; n++) {
      const cell = cellInTile(first, n);
      const depth = sheet.water.data[cell];
      if (depth === 0 || goop[cell] === 0) continue;
      const entry = palette.entryAt(sheet.goopMaterial.data[cell]);
      const { material } = entry;
      if (!this.dissolves(material, goop[cell], depth)) continue;
      const amount = Math.min(reachOf(depth, material, seconds), goop[cell] - sheet.set.data[cell]);
      if (amount <= 0) continue;
      places[count] = cell;
      shares[count++] = amount / goop[cell];
      goop[cell] -= amount;
      total += amount;
      changed |= this.addSolutes(cell, entry, amount);
    }
    if (count === 0) return;
    for (let rest = (context.scratch.holds[tile] >> SLOT.tint) & 31; rest !== 0; rest &= rest - 1) {
      const k = lowestBit(rest);
      const tint = amounts[SLOT.tint + k];
      const wash = amounts[SLOT.wash + k];
      for (let n = 0; n < count; n++) {
        const moved = portion(tint[places[n]], shares[n]);
        tint[places[n]] -= moved;
        wash[places[n]] += moved;
      }
      changed |= (1 << (SLOT.tint + k)) | (1 << (SLOT.wash + k));
    }
    cells.markChanged(tile, changed);
    ledger.leave('dissolving', SLOT.goop, total);
  }

  /** The same for `dust`. It needs no parcel, since all that comes of it goes into the water. */
  private washDust(tile: number, seconds: number): void {
    const { cells, ledger, palette, sheet } = this.internals;
    const { water, dust, dustMaterial } = sheet;
    let total = 0;
    let changed = 1 << SLOT.dust;
    for (let n = 0, first = dust.tileStart(tile); n < 256; n++) {
      const cell = cellInTile(first, n);
      if (water.data[cell] === 0 || dust.data[cell] === 0) continue;
      const entry = palette.entryAt(dustMaterial.data[cell]);
      const { material } = entry;
      if (!this.dissolves(material, dust.data[cell], water.data[cell])) continue;
      const amount = Math.min(reachOf(water.data[cell], material, seconds), dust.data[cell]);
      if (amount <= 0) continue;
      dust.data[cell] -= amount;
      total += amount;
      changed |= this.addSolutes(cell, entry, amount);
      if (material.strength)
        changed |= this.addColour(cell, material.colour, amount * material.strength);
    }
    if (total === 0) return;
    cells.markChanged(tile, changed);
    ledger.leave('dissolving', SLOT.dust, total);
  }

  /** Adds to a cell's water what so much of a material gives up. Both return the slots that they wrote to. */
  private addSolutes(cell: number, { solutes, soluteBits }: MaterialEntry, amount: number): number {
    const { amounts } = this.internals.cells;
    for (let rest = soluteBits; rest !== 0; rest &= rest - 1) {
      const k = lowestBit(rest);
      amounts[SLOT.solutes + k][cell] += Math.round(solutes[k] * amount);
    }
    return soluteBits << SLOT.solutes;
  }

  private addColour(cell: number, colour: string, amount: number): number {
    const { cells, ledger } = this.internals;
    const mix = recipeFor(colour);
    let slots = 0;
    for (let k = 0; k < PIGMENTS.length; k++) {
      const added = Math.round(mix[k] * amount);
      if (added === 0) continue;
      cells.amounts[SLOT.wash + k][cell] += added;
      ledger.enter('dissolving', SLOT.wash, added);
      slots |= 1 << (SLOT.wash + k);
    }
    return slots;
  }

  /** Dissolves up to so much of a cell's unset goop. */
  goop(cell: number, most: number): void {
    const { sheet, giving, taking } = this.internals;
    const amount = Math.min(most, sheet.goop.data[cell] - sheet.set.data[cell]);
    if (amount <= 0) return;
    taking.lift(cell, this.parcel, SLOT.goop, SLOT.set, amount);
    giving.give(cell, this.dissolved(), 1);
  }

  dust(cell: number, most: number): void {
    const { sheet, giving, taking } = this.internals;
    if (sheet.dust.data[cell] === 0 || most <= 0) return;
    taking.lift(cell, this.parcel, SLOT.dust, SLOT.dust + 1, most);
    giving.give(cell, this.dissolved(), 1);
  }

  inLoad(load: Load, seconds: number, at: number): void {
    const reach = seconds / STIRRED_DEPTH;
    addTraces(this.parcel, 0, tracesIn(load, at));
    const goop = load[at + SLOT.goop];
    const unset = goop > 0 ? 1 - load[at + SLOT.set] / goop : 0;
    const ofGoop = unset * Math.min(1, reach * this.solubilityIn(load, at, SLOT.goop));
    const ofDust = reach * this.solubilityIn(load, at, SLOT.dust);
    for (let slot: number = SLOT.goop; slot < SLOT.set; slot++) this.lift(load, at, slot, ofGoop);
    this.lift(load, at, SLOT.dust, ofDust);
    load[at + SLOT.set] = Math.min(load[at + SLOT.set], load[at + SLOT.goop]);
    this.parcel[SLOT.goopMaterial] = load[at + SLOT.goopMaterial];
    this.parcel[SLOT.dustMaterial] = load[at + SLOT.dustMaterial];
    transfer(this.dissolved(), load, 1, 0, at);
    this.internals.doors.discard(this.parcel, 'overflow');
  }

  private solubilityIn(load: Load, at: number, slot: number): number {
    const material = this.internals.palette.at(load[at + materialsOf(slot)]);
    const dissolves = this.dissolves(material, load[at + slot], load[at + SLOT.water]);
    return dissolves ? (material.solubility ?? 0) : 0;
  }

  /** What mixes with water does not dissolve in it, and a paste holds together until it is drowned. */
  private dissolves(material: Material, amount: number, water: number): boolean {
    const { mixes, drownsAt = 0 } = material;
    if (mixes?.with === 'moisture' && this.internals.palette.productOf(material)) return false;
    return water > drownsAt * amount;
  }

  private lift(load: Load, at: number, slot: number, share: number): void {
    this.parcel[slot] = portion(load[at + slot], share);
    load[at + slot] -= this.parcel[slot];
  }

  /** Turns the parcel's goop and dust into colour and solutes. */
  private dissolved(): Load {
    const { doors, palette } = this.internals;
    const { parcel } = this;
    if (parcel[SLOT.goop] > 0) {
      doors.dissolve(parcel, palette.entryAt(parcel[SLOT.goopMaterial]), parcel[SLOT.goop] / ONE);
      for (let k = 0; k < PIGMENTS.length; k++) {
        parcel[SLOT.wash + k] = parcel[SLOT.tint + k];
        parcel[SLOT.tint + k] = 0;
      }
      this.removeFromParcel(SLOT.goop);
    }
    if (parcel[SLOT.dust] > 0) {
      const entry = palette.entryAt(parcel[SLOT.dustMaterial]);
      const { material } = entry;
      const volume = parcel[SLOT.dust] / ONE;
      doors.dissolve(parcel, entry, volume);
      if (material.strength)
        doors.addMix(parcel, 'dissolving', SLOT.wash, material.colour, volume * material.strength);
      this.removeFromParcel(SLOT.dust);
    }
    return parcel;
  }

  private removeFromParcel(slot: number): void {
    this.internals.ledger.leave('dissolving', slot, this.parcel[slot]);
    this.parcel[slot] = 0;
  }
}
