import { recipeFor } from '../colour/recipe';
import { materialsOf } from '../kernels/carry';
import type { Material } from '../materials/material';
import type { MaterialEntry, Palette } from '../materials/palette';
import { forEachLoad } from './find-loads';
import type { Ledger } from './ledger';
import {
  AMOUNT_SLOTS,
  addLiquid,
  addTraces,
  addWarmth,
  LOAD_SIZE,
  type Load,
  ONE,
  portion,
  ROOM_TEMPERATURE,
  roomIn,
  SLOT,
  SOLUTES,
  setPlace,
} from './load';
import { INEDIBLE } from './traces';

/** The liquid that needs no name, so that watercolour pays nothing for names. */
const PLAIN_WATER = 'water';

function isServedSet({ meltsAt, servedAt = ROOM_TEMPERATURE }: Material): boolean {
  return meltsAt !== undefined && servedAt < meltsAt;
}

/** Creates and destroys the matter in a load, and records each change in the ledger. */
export class Doors {
  constructor(
    private readonly ledger: Ledger,
    private readonly palette: Palette,
  ) {}

  make(load: Load, door: string, id: string, volume: number, colour?: string, at = 0): void {
    const entry = this.palette.entryOf(id);
    const { material } = entry;
    const { form } = material;
    const shown = (material.takesColour && colour) || material.colour;
    const isWash = form === 'liquid' && material.strength === undefined && Boolean(colour);
    if (volume > 0) addTraces(load, at, entry.traces | (isWash ? INEDIBLE : 0));
    addWarmth(load, at, material.servedAt ?? ROOM_TEMPERATURE, volume);
    if (form === 'liquid') {
      const name =
        material.id === PLAIN_WATER || !(volume > 0) ? 0 : this.palette.placeOf(material);
      addLiquid(load, at, name, volume * ONE);
      this.add(load, door, SLOT.water, volume, at);
      // Clear water takes any colour that is asked for, and becomes a wash.
      if (material.strength !== undefined)
        this.addMix(load, door, SLOT.wash, shown, volume * material.strength, at);
      else if (colour) this.addMix(load, door, SLOT.wash, colour, volume, at);
      this.dissolve(load, entry, volume, at);
      return;
    }
    const slot = form === 'goop' ? SLOT.goop : form === 'film' ? SLOT.film : SLOT.dust;
    const place = entry.place || this.palette.placeOf(material);
    const before = load[at + slot];
    const made = this.add(load, door, slot, volume, at);
    // Where two materials meet, the larger share names the mixture.
    if (made > before) setPlace(load, at + materialsOf(slot), place);
    if (form !== 'goop') return;
    this.addMix(load, door, SLOT.tint, shown, made / ONE, at);
    if (isServedSet(material)) load[at + SLOT.set] += Math.min(made, roomIn(load, at + SLOT.set));
  }

  makeColour(load: Load, door: string, colour: string, strength: number, at = 0): void {
    if (strength > 0) addTraces(load, at, INEDIBLE);
    this.addMix(load, door, SLOT.wash, colour, strength, at);
  }

  /** Adds to a load the solutes of so many cells³ of a material. */
  dissolve(load: Load, { solutes }: MaterialEntry, volume: number, at = 0): void {
    for (let k = 0; k < SOLUTES.length; k++) {
      const index = at + SLOT.solutes + k;
      if (solutes[k] > 0)
        load[index] += Math.min(Math.round(solutes[k] * volume * ONE), roomIn(load, index));
    }
  }

  discard(load: Load, door: string, share = 1, at = 0): void {
    for (let slot = 0; slot < AMOUNT_SLOTS; slot++) {
      if (load[at + slot] === 0) continue;
      const gone = portion(load[at + slot], share);
      load[at + slot] -= gone;
      this.ledger.leave(door, slot, gone);
    }
  }

  discardAll(holder: unknown, door: string): void {
    forEachLoad(holder, (loads) => {
      for (let at = 0; at < loads.length; at += LOAD_SIZE) this.discard(loads, door, 1, at);
    });
  }

  /** Adds the pigments of a colour to the five slots from `first`. */
  addMix(load: Load, door: string, first: number, colour: string, strength: number, at = 0): void {
    const mix = recipeFor(colour);
    for (let k = 0; k < mix.length; k++)
      if (mix[k] > 0) this.add(load, door, first + k, mix[k] * strength, at);
  }

  /** Makes only as much as the slot has room for, and returns that amount. */
  private add(load: Load, door: string, slot: number, amount: number, at: number): number {
    const whole = Math.max(0, Math.min(Math.round(amount * ONE), roomIn(load, at + slot))) | 0;
    load[at + slot] += whole;
    this.ledger.enter(door, slot, whole);
    return whole;
  }
}
