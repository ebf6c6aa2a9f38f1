import { clamp } from '@splodge/math';
import { recipeFor } from '../colour/recipe';
import type { Internals } from '../internals';
import { addTraces, type Load, PIGMENTS, portion, roomIn, SLOT, setPlace } from '../loads/load';
import type { Material, Recipe } from '../materials/material';

const DOOR = 'mixing';
/** A powder lies on top of goop that is over this many times what its runniest mixture could hold. */
const SLACK = 2;

/** Turns the dust or goop in a load into what its row says, with the water or goop that is there. */
export class Mixing {
  constructor(private readonly internals: Internals) {}

  /** At most `reach` of the dust mixes with water. Returns what was made, if anything. */
  dust(load: Load, at: number, reach: number): Material | undefined {
    const { palette } = this.internals;
    const dust = load[at + SLOT.dust];
    const powder = palette.at(load[at + SLOT.dustMaterial]);
    const product = dust > 0 ? palette.productOf(powder) : undefined;
    if (!product || !powder.mixes) return undefined;
    const water = powder.mixes.with === 'moisture' ? load[at + SLOT.water] : 0;
    const wetted = Math.min(dust, reach, Math.floor(water / powder.mixes.parts));
    if (wetted === 0) return this.withGoop(load, at, powder, powder.mixes);

    const taken = Math.min(water, Math.ceil(wetted * powder.mixes.parts));
    // A little fresh mixture must not rename a cupful of what it has gone on to become.
    const own = load[at + SLOT.goop] >= wetted + taken ? this.goopIn(load, at) : product;
    this.become(load, at, own);
    this.absorb(load, at, SLOT.dust, wetted, product);
    this.absorb(load, at, SLOT.water, taken, product);
    return product;
  }

  /** The recipe by which a load's goop takes up water, if it has one and is still soft. */
  thirstOf(load: Load, at: number): Recipe | undefined {
    const goop = this.goopIn(load, at);
    const isSoft = load[at + SLOT.goop] > 2 * load[at + SLOT.set];
    const isThirsty = isSoft && goop.mixes?.with === 'moisture';
    return isThirsty && this.internals.palette.productOf(goop) ? goop.mixes : undefined;
  }

  /** Goop takes up so much water. If that is the last that it needs, it becomes its product, which is returned. */
  steep(load: Load, at: number, amount: number, isLast: boolean): Material | undefined {
    const goop = this.goopIn(load, at);
    const product = isLast ? this.internals.palette.productOf(goop) : undefined;
    this.absorb(load, at, SLOT.water, amount, goop);
    if (product) this.become(load, at, product);
    return product;
  }

  /** Names a load's goop, and swaps its old material's colour for the new one's. Colour that was mixed in stays. */
  become(load: Load, at: number, material: Material, door = DOOR): void {
    const { palette } = this.internals;
    const was = this.goopIn(load, at);
    if (was === material) return;
    if (!was.takesColour) {
      this.tint(load, at, was, -load[at + SLOT.goop], door);
      this.tint(load, at, material, load[at + SLOT.goop], door);
    }
    setPlace(load, at + SLOT.goopMaterial, palette.placeOf(material));
    addTraces(load, at, palette.entryOf(material.id).traces);
  }

  /**
   * What so much powder makes of so much soft goop, if anything. A cell holds one goop, so all of it
   * changes at once: into the first mixture if there is powder enough, and otherwise into whichever
   * runnier one that goes on to become.
   */
  mixtureOf(powder: Material, dust: number, goop: Material, soft: number): Material | undefined {
    const { palette } = this.internals;
    const recipe = powder.mixes;
    const offered = recipe ? soft * (goop[recipe.with] ?? 0) : 0;
    let product = offered === 0 ? undefined : palette.productOf(powder);
    if (!recipe || !product) return undefined;

    let volume = dust * (1 + recipe.parts);
    let spare = offered - dust * recipe.parts;
    for (let next = palette.productOf(product); next; next = palette.productOf(product)) {
      const wanted = volume * (product.mixes?.parts ?? 0);
      if (spare < wanted) break;
      spare -= wanted;
      volume += wanted;
      product = next;
    }
    return product === goop || spare > SLACK * volume ? undefined : product;
  }

  private withGoop(load: Load, at: number, powder: Material, recipe: Recipe): Material | undefined {
    const goop = this.goopIn(load, at);
    const dust = load[at + SLOT.dust];
    const soft = load[at + SLOT.goop] - load[at + SLOT.set];
    const product = this.mixtureOf(powder, dust, goop, soft);
    if (!product) return undefined;
    const wanted = Math.ceil((soft * (goop[recipe.with] ?? 0)) / recipe.parts);
    this.become(load, at, product);
    this.absorb(load, at, SLOT.dust, Math.min(dust, wanted), product);
    return product;
  }

  /**
   * So much water or dust joins the goop as this material. Water brings its colour, except for white,
   * which would keep a milky batter from browning.
   */
  private absorb(load: Load, at: number, slot: number, amount: number, as: Material): void {
    const { ledger } = this.internals;
    for (let k = 0; slot === SLOT.water && k < PIGMENTS.length; k++) {
      const share = portion(load[at + SLOT.wash + k], amount / load[at + SLOT.water]);
      const moved = Math.min(share, roomIn(load, at + SLOT.tint + k));
      load[at + SLOT.wash + k] -= moved;
      if (PIGMENTS[k] === 'white') ledger.leave(DOOR, SLOT.wash, moved);
      else load[at + SLOT.tint + k] += moved;
    }
    load[at + slot] -= amount;
    ledger.leave(DOOR, slot, amount);
    const made = Math.min(amount, roomIn(load, at + SLOT.goop));
    load[at + SLOT.goop] += made;
    ledger.enter(DOOR, SLOT.goop, made);
    this.tint(load, at, as, made, DOOR);
  }

  private tint(load: Load, at: number, { colour }: Material, amount: number, door: string): void {
    const { ledger } = this.internals;
    const mix = recipeFor(colour);
    for (let k = 0; k < PIGMENTS.length; k++) {
      const index = at + SLOT.tint + k;
      const change = clamp(Math.round(mix[k] * amount), -load[index], roomIn(load, index));
      load[index] += change;
      if (change > 0) ledger.enter(door, SLOT.tint, change);
      else ledger.leave(door, SLOT.tint, -change);
    }
  }

  private goopIn(load: Load, at: number): Material {
    return this.internals.palette.at(load[at + SLOT.goopMaterial]);
  }
}
