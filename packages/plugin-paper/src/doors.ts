import type { Ledger } from './ledger';
import { AMOUNT_SLOTS, createLoad, type Load, ONE, portion, SLOT, SOLUTES, transfer } from './load';
import { type Material, soluteIn } from './material';
import type { Palette } from './palette';
import { recipeFor } from './recipe';

/** °C. */
export const ROOM_TEMPERATURE = 20;

function isServedSet({ meltsAt, servedAt = ROOM_TEMPERATURE }: Material): boolean {
  return meltsAt !== undefined && servedAt < meltsAt;
}

/** How matter comes into a load from nowhere, and leaves one for good. */
export class Doors {
  private readonly made = createLoad();

  constructor(
    private readonly ledger: Ledger,
    private readonly palette: Palette,
  ) {}

  make(load: Load, door: string, id: string, volume: number, colour?: string, at = 0): void {
    const { made, palette } = this;
    const material = palette.get(id);
    const shown = (material.takesColour && colour) || material.colour;
    if (material.form === 'liquid') {
      this.add(made, door, SLOT.water, volume);
      // Clear water takes any colour that is asked for, and becomes a wash.
      const isClear = material.strength === undefined;
      if (!isClear || colour)
        this.makeColour(
          made,
          door,
          isClear && colour ? colour : shown,
          volume * (material.strength ?? 1),
        );
      this.dissolve(made, material, volume);
    } else {
      this.add(made, door, SLOT[material.form], volume);
      made[SLOT[`${material.form}Material`]] = palette.placeOf(material);
      if (material.form === 'goop') this.addMix(made, door, SLOT.tint, shown, volume);
      if (isServedSet(material)) made[SLOT.set] = made[SLOT.goop];
    }
    transfer(made, load, 1, 0, at);
  }

  makeColour(load: Load, door: string, colour: string, strength: number, at = 0): void {
    this.addMix(load, door, SLOT.wash, colour, strength, at);
  }

  /** Adds to a load the solutes of so many cells³ of a material. */
  dissolve(load: Load, material: Material, volume: number): void {
    for (let k = 0; k < SOLUTES.length; k++) {
      load[SLOT.solutes + k] += Math.round(soluteIn(material, SOLUTES[k]) * volume * ONE);
    }
  }

  discard(load: Load, door: string, share = 1, at = 0): void {
    for (let slot = 0; slot < AMOUNT_SLOTS; slot++) {
      const gone = portion(load[at + slot], share);
      load[at + slot] -= gone;
      this.ledger.leave(door, slot, gone);
    }
  }

  private addMix(
    load: Load,
    door: string,
    first: number,
    colour: string,
    strength: number,
    at = 0,
  ): void {
    const mix = recipeFor(colour);
    for (let k = 0; k < mix.length; k++) this.add(load, door, first + k, mix[k] * strength, at);
  }

  private add(load: Load, door: string, slot: number, amount: number, at = 0): void {
    // A load is full at about 32 000 cells³. What will not fit is never made.
    const whole = Math.max(0, Math.min(Math.round(amount * ONE), 0x7fffffff - load[at + slot]));
    load[at + slot] += whole;
    this.ledger.enter(door, slot, whole);
  }
}
