import { blowEnergy, type Contact, footArea, gapToFoot, peakPressure } from '@splodge/kernel';
import { clamp, cos, sin, smoothstep, TAU } from '@splodge/math';
import type { Drop, Uptake } from '../api';
import type { Internals } from '../internals';
import { CAPACITY, DENT } from '../kernels/constants';
import type { Drops } from '../loads/drops';
import { createLoad, volumeOf } from '../loads/load';
import { CellIterator } from '../query/cell-iterator';

/** A blow with less energy than this on each cell² only presses. Tuned: a footfall does not splash. */
const LEAST_SPLASH = 4;
const MOST_SPLASH_DROPS = 26;
const SPLASHED: Uptake = { water: 0.7, goop: 0.6, dust: 0.6, colour: 0, depth: 2 };
/** A firm press starts to dent dry paper above the first, and dents it fully at the second. */
const DENTS_FROM = 7;
const DENTS_FULLY = 60;
/** Soaked paper dents this much more. */
const WET_DENTING = 0.8;

/** How fast drops leave a blow, in cells/s, by its energy on each cell². Tuned: a slap throws them a hand's length. */
function splashSpeed(energyPerArea: number): number {
  return Math.min(190, 34 * Math.sqrt(Math.sqrt(energyPerArea)));
}

/** What a hard press does to the paper: it splashes what lies there, and dents the sheet. */
export class Blows {
  private readonly under = new CellIterator();
  private readonly load = createLoad();
  private readonly flight: Omit<Drop, 'load'> = { x: 0, y: 0, z: 1, vx: 0, vy: 0, vz: 0, owner: 0 };

  constructor(
    private readonly internals: Internals,
    private readonly drops: Drops,
  ) {}

  splash(contact: Contact): void {
    const energy = blowEnergy(contact) / footArea(contact);
    if (energy < LEAST_SPLASH) return;
    const { context, discs } = this.internals;
    const { dice } = context;
    const { flight, load } = this;
    const { radius, halfLength } = contact;
    const count = Math.min(MOST_SPLASH_DROPS, Math.round(4 + 1.3 * (radius + halfLength)));
    let thrown = 0;
    for (let n = 0; n < count; n++) {
      const angle = (TAU * (n + dice.roll())) / count;
      const along = halfLength * dice.between(-1, 1);
      const out = radius * dice.between(0.45, 1);
      flight.x = contact.x + along * cos(contact.angle) + out * cos(angle);
      flight.y = contact.y + along * sin(contact.angle) + out * sin(angle);
      // Small drops fly furthest.
      const size = dice.roll();
      discs.pickUp(flight.x, flight.y, Math.min(radius, 0.7 + 1.9 * size), load, SPLASHED);
      const speed = splashSpeed(energy) * (1.15 - 0.65 * size) * dice.between(0.7, 1.1);
      flight.vx = speed * cos(angle);
      flight.vy = speed * sin(angle);
      flight.vz = speed * dice.between(0.45, 0.8);
      flight.owner = contact.owner;
      thrown += volumeOf(load);
      this.drops.throw(flight, load, 1);
    }
    if (thrown > 1)
      context.sound(
        'splat',
        contact.x,
        contact.y,
        Math.min(0.45, 0.08 * Math.sqrt(thrown)),
        contact.owner,
      );
  }

  dentUnder(contact: Contact): void {
    const force =
      (peakPressure(contact) * contact.firmness - DENTS_FROM) / (DENTS_FULLY - DENTS_FROM);
    if (force <= 0) return;
    const { x, y, sweptX, sweptY } = contact;
    const reach =
      contact.radius * (1 + contact.lumps) +
      contact.halfLength +
      Math.abs(sweptX) +
      Math.abs(sweptY);
    const { under } = this;
    for (under.disc(x, y, reach); under.next(); ) {
      const inside = smoothstep(-gapToFoot(contact, under.column + 0.5, under.row + 0.5) / 2);
      if (inside > 0) this.dent(under.cell, inside * Math.min(1, force));
    }
  }

  /** Paper that is already dented gives less. */
  dent(cell: number, depth: number): void {
    const { cells, sheet } = this.internals;
    const softness = 1 + WET_DENTING * Math.min(1, sheet.soaked.data[cell] / CAPACITY);
    const dent = sheet.dent.data[cell];
    cells.mark(DENT, cell, dent + Math.round((255 - dent) * clamp(depth * softness, 0, 1)));
  }
}
