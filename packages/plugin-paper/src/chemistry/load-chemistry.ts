import type { Gas } from '../api';
import type { Internals } from '../internals';
import { type Load, ONE, portion, SLOT } from '../loads/load';
import type { Dissolving } from './dissolving';
import { Mixing } from './mixing';
import {
  ACID,
  BASE,
  BLEACH,
  BLEACH_PER_PIGMENT,
  FADING_PIGMENTS,
  FIZZ,
  fadedShare,
  GAS_PER_ACID,
  GAS_PER_FIZZ,
  neutralisedShare,
  releasedShare,
  SPARK,
  soapinessOf,
} from './reactions';

/** Per second: a drink in a smooth cup loses half its fizz in a little over two minutes. */
const GOING_FLAT = 0.005;

/** The sheet's chemistry, for a well-mixed load such as what is in a cup. */
export class LoadChemistry {
  private readonly gas = { volume: 0, soap: 0 };
  private readonly mixing: Mixing;

  constructor(
    private readonly internals: Internals,
    private readonly dissolving: Dissolving,
  ) {
    this.mixing = new Mixing(internals);
  }

  react(load: Load, seconds: number, at = 0): Pick<Gas, 'volume' | 'soap'> {
    const { gas } = this;
    this.mix(load, at);
    const water = load[at + SLOT.water];
    gas.volume = gas.soap = 0;
    if (water === 0) return gas;
    this.dissolving.inLoad(load, seconds, at);

    const solutes = at + SLOT.solutes;
    const spent = portion(
      Math.min(load[solutes + ACID], load[solutes + BASE]),
      neutralisedShare(seconds),
    );
    load[solutes + ACID] -= spent;
    load[solutes + BASE] -= spent;

    const { sparksFizz = 0 } = this.internals.palette.at(load[at + SLOT.dustMaterial]);
    const spark = load[solutes + SPARK] + sparksFizz * load[at + SLOT.dust];
    const freed = portion(load[solutes + FIZZ], releasedShare(spark, water, GOING_FLAT, seconds));
    load[solutes + FIZZ] -= freed;

    if (load[solutes + BLEACH] > 0) this.bleach(load, seconds, at);
    gas.volume = (GAS_PER_ACID * spent + GAS_PER_FIZZ * freed) / ONE;
    gas.soap = soapinessOf(load, at);
    return gas;
  }

  cook(load: Load, celsius: number, door: string, at = 0): void {
    const { palette } = this.internals;
    const { cooks } = palette.at(load[at + SLOT.goopMaterial]);
    if (!cooks || celsius <= cooks.above || load[at + SLOT.goop] === 0) return;
    const cooked = palette.get(cooks.into);
    this.mixing.become(load, at, cooked, door);
    if (!cooked.runniness) load[at + SLOT.set] = load[at + SLOT.goop];
  }

  /** A cup keeps its water beside its goop, so that changes at once when there is enough. */
  private mix(load: Load, at: number): void {
    const { mixing } = this;
    let made = mixing.dust(load, at, Number.POSITIVE_INFINITY);
    const wanted = Math.ceil((mixing.thirstOf(load, at)?.parts ?? 0) * load[at + SLOT.goop]);
    if (wanted > 0 && load[at + SLOT.water] >= wanted) made = mixing.steep(load, at, wanted, true);
    if (made) this.internals.hooks.mixed.call(made);
  }

  private bleach(load: Load, seconds: number, at: number): void {
    const wash = at + SLOT.wash;
    const bleach = at + SLOT.solutes + BLEACH;
    let pigment = 0;
    for (let k = 0; k < FADING_PIGMENTS; k++) pigment += load[wash + k];
    if (pigment === 0) return;
    const share = fadedShare(load[bleach], pigment, load[at + SLOT.water], seconds);
    for (let k = 0; k < FADING_PIGMENTS; k++) {
      const faded = portion(load[wash + k], share);
      load[wash + k] -= faded;
      this.internals.ledger.leave('bleaching', SLOT.wash, faded);
    }
    load[bleach] -= Math.min(load[bleach], Math.ceil(BLEACH_PER_PIGMENT * share * pigment));
  }
}
