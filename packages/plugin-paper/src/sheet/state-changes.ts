import { DT } from '@splodge/kernel';
import { recipeFor } from '../colour/recipe';
import type { Internals } from '../internals';
import { materialsOf, tileOf } from '../kernels/carry';
import { DAMP_EVAPORATION, EVAPORATION, SOAK_PERIOD, SOAKED } from '../kernels/constants';
import { ONE, PIGMENTS, portion, SLOT } from '../loads/load';
import type { Material } from '../materials/material';
import { BESIDE, FULLY_AWAKE } from './cells';

/** Less than this is only a crust that a pool has run over. If melting it stirred the pool, that would never rest. */
const THINNEST_MELT = 0.4 * ONE;
/** A pool carries what it has run over for up to three cells before that has melted. */
const NEARBY = BESIDE.flatMap((step) => [step, 2 * step, 3 * step]);

/** Changes of state on one cell. The paper has no temperature, so it is told when they happen. */
export class StateChanges {
  constructor(private readonly internals: Internals) {}

  melt(cell: number, depth: number): void {
    const { cells, sheet } = this.internals;
    const set = sheet.set.data[cell];
    const wanted = Math.sign(depth) * Math.ceil(Math.abs(depth) * ONE);
    const melted = Math.max(set - sheet.goop.data[cell], Math.min(set, wanted));
    cells.change(SLOT.set, cell, -melted);
    if (melted > 0 && set > THINNEST_MELT && !this.isRim(cell))
      sheet.goop.awake[tileOf(cell)] = FULLY_AWAKE;
  }

  /** Near other goop that has set. A pool that runs over that melts it cell by cell, and must not be stirred either. */
  private isRim(cell: number): boolean {
    const { set, goopMaterial } = this.internals.sheet;
    return NEARBY.some(
      (step) =>
        set.data[cell + step] > 0 && goopMaterial.data[cell + step] !== goopMaterial.data[cell],
    );
  }

  dry(cell: number, seconds: number): void {
    const { cells, ledger, palette, sheet } = this.internals;
    const turns = seconds / (SOAK_PERIOD * DT);
    if (!(turns > 0)) return;
    this.internals.wetCoats.dryCell(cell, seconds);
    const fromTop = Math.min(sheet.water.data[cell], Math.floor(turns * EVAPORATION));
    this.throughDoor(SLOT.water, cell, -fromTop, 'drying');
    if (sheet.water.data[cell] > 0) return;
    const fromWithin = Math.min(sheet.soaked.data[cell], Math.floor(turns * DAMP_EVAPORATION));
    cells.change(SOAKED, cell, -fromWithin);
    ledger.leave('drying', SLOT.water, fromWithin);
    const { setsIn } = palette.at(sheet.goopMaterial.data[cell]);
    if (setsIn !== undefined) this.melt(cell, -seconds / setsIn);
  }

  scorch(cell: number, level: number): void {
    const { scorch } = this.internals.sheet;
    const byte = Math.min(255, Math.round(255 * level));
    if (byte <= scorch.data[cell]) return;
    scorch.data[cell] = byte;
    scorch.touch(tileOf(cell));
  }

  cook(cell: number, into: string, door: string): void {
    const { cells, layers, palette, sheet } = this.internals;
    const material = palette.get(into);
    const { form } = material;
    if (form === 'liquid' || layers[SLOT[form]].data[cell] === 0) return;
    const slot = materialsOf(SLOT[form]);
    const was = layers[slot].data[cell];
    cells.mark(slot, cell, palette.placeOf(material));
    cells.addTraces(cell, palette.entryOf(into).traces);
    if (form !== 'goop') return;
    this.tint(cell, palette.at(was), -sheet.goop.data[cell], door);
    this.tint(cell, material, sheet.goop.data[cell], door);
    sheet.goop.awake[tileOf(cell)] = FULLY_AWAKE;
  }

  swell(cell: number, share: number, door: string): void {
    const { layers } = this.internals;
    for (let slot: number = SLOT.goop; slot < SLOT.set; slot++)
      this.throughDoor(slot, cell, Math.round(layers[slot].data[cell] * Math.max(0, share)), door);
  }

  freeze(cell: number, share: number, into: string, door: string): void {
    const { cells, palette, sheet } = this.internals;
    const frozen = portion(sheet.water.data[cell], share);
    if (frozen === 0) return;
    const material = palette.get(into);
    if (frozen > sheet.goop.data[cell])
      cells.mark(SLOT.goopMaterial, cell, palette.placeOf(material));
    this.carry(cell, SLOT.wash, SLOT.tint, frozen / sheet.water.data[cell]);
    this.throughDoor(SLOT.water, cell, -frozen, door);
    this.throughDoor(SLOT.goop, cell, frozen, door);
    cells.change(SLOT.set, cell, frozen);
  }

  thaw(cell: number, depth: number, door: string): void {
    const { cells, sheet } = this.internals;
    const goop = sheet.goop.data[cell];
    const thawed = Math.min(goop, Math.ceil(depth * ONE));
    if (thawed <= 0) return;
    this.carry(cell, SLOT.tint, SLOT.wash, thawed / goop);
    cells.change(SLOT.set, cell, -Math.min(sheet.set.data[cell], thawed));
    this.throughDoor(SLOT.goop, cell, -thawed, door);
    this.throughDoor(SLOT.water, cell, thawed, door);
  }

  /** Moves a share of the five pigments from one place in a cell to another. */
  private carry(cell: number, from: number, to: number, share: number): void {
    const { cells, layers } = this.internals;
    for (let k = 0; k < PIGMENTS.length; k++) {
      const moved = portion(layers[from + k].data[cell], share);
      cells.change(from + k, cell, -moved);
      cells.change(to + k, cell, moved);
    }
  }

  /** Adds or takes away the pigment of so much of a material. Colour that was mixed in stays. */
  private tint(cell: number, { colour }: Material, amount: number, door: string): void {
    const mix = recipeFor(colour);
    for (let k = 0; k < PIGMENTS.length; k++) {
      const wanted = Math.sign(amount) * Math.round(mix[k] * Math.abs(amount));
      const there = this.internals.sheet.tint[k].data[cell];
      this.throughDoor(SLOT.tint + k, cell, Math.max(-there, wanted), door);
    }
  }

  /** Matter comes in by a door, or goes out by it if `amount` is negative. */
  private throughDoor(slot: number, cell: number, amount: number, door: string): void {
    const { cells, ledger } = this.internals;
    cells.change(slot, cell, amount);
    if (amount > 0) ledger.enter(door, slot, amount);
    else ledger.leave(door, slot, -amount);
  }
}
