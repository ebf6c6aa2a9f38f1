import { DT } from '@splodge/kernel';
import { MOVING } from './kernels/constants';
import { createLoad, ONE, PIGMENTS, SLOT } from './load';
import type { Parts } from './parts';
import { cellIn, isTurn, TILES } from './passes';

const PERIOD = 8;
/** Water this deep dissolves at half the full rate. */
const HALF_RATE_DEPTH = 0.2 * ONE;

/** Standing water takes the colour and the solutes out of goop and dust that it touches. */
export class Dissolving {
  private readonly parcel = createLoad();

  constructor(private readonly parts: Parts) {}

  step(): void {
    const { context, kernels, sheet } = this.parts;
    for (let tile = 0; tile < TILES; tile++) {
      if (!(sheet.water.awake[tile] & MOVING) || !isTurn(context.clock.step, tile, PERIOD))
        continue;
      const first = sheet.water.tileStart(tile);
      if (!kernels.survey(SLOT.goop, first) && !kernels.survey(SLOT.dust, first)) continue;
      for (let n = 0; n < 256; n++)
        if (sheet.water.data[cellIn(first, n)] > 0) this.dissolve(cellIn(first, n));
    }
  }

  private dissolve(cell: number): void {
    const { cells, doors, palette, sheet } = this.parts;
    const { parcel } = this;
    const water = sheet.water.data[cell];
    const reach = (ONE * PERIOD * DT * water) / (water + HALF_RATE_DEPTH);

    const goop = sheet.goop.data[cell];
    const unset = goop - sheet.set.data[cell];
    if (unset > 0) {
      const material = palette.at(sheet.goopMaterial.data[cell]);
      cells.lift(
        cell,
        parcel,
        0,
        SLOT.goop,
        SLOT.set,
        Math.min(unset, reach * (material.solubility ?? 0)) / goop,
      );
      doors.dissolve(parcel, material, parcel[SLOT.goop] / ONE);
      parcel
        .copyWithin(SLOT.wash, SLOT.tint, SLOT.tint + PIGMENTS.length)
        .fill(0, SLOT.tint, SLOT.set);
      this.vanish(SLOT.goop);
    }
    const dust = sheet.dust.data[cell];
    if (dust > 0) {
      const material = palette.at(sheet.dustMaterial.data[cell]);
      cells.lift(
        cell,
        parcel,
        0,
        SLOT.dust,
        SLOT.dust + 1,
        (reach * (material.solubility ?? 0)) / dust,
      );
      const volume = parcel[SLOT.dust] / ONE;
      doors.dissolve(parcel, material, volume);
      if (material.strength)
        doors.makeColour(parcel, 'dissolving', material.colour, volume * material.strength);
      this.vanish(SLOT.dust);
    }
    if (unset > 0 || dust > 0) cells.give(cell, parcel, 1);
  }

  private vanish(slot: number): void {
    this.parts.ledger.leave('dissolving', slot, this.parcel[slot]);
    this.parcel[slot] = 0;
  }
}
