import { type Contact, cellAt, gapToFoot, NO_CELL, peakPressure } from '@splodge/kernel';
import { cos, sin, TAU } from '@splodge/math';
import type { PaperVoice } from '../events';
import type { Internals } from '../internals';
import type { Drops } from '../loads/drops';
import { createLoad, isEmpty, SLOT } from '../loads/load';
import { CellIterator } from '../query/cell-iterator';
import type { StateChanges } from '../sheet/state-changes';

// All tuned by eye.
const CRACKS = 7;
/** Cells: how far a crack may run, its half width at the start, and the length of it that flies as one piece. */
const CRACK = { length: 44, width: 1.7, piece: 7 };
/** Radians by which a crack may turn at each cell. */
const WANDERING = 0.22;
/** Cells/s at which the pieces leave. */
const FLYING = [50, 130] as const;

/** What a hard press does to brittle things: goop that has set cracks, and coarse dust is ground. */
export class Breaking {
  private readonly under = new CellIterator();
  private readonly piece = createLoad();

  constructor(
    private readonly internals: Internals,
    private readonly drops: Drops,
    private readonly changes: StateChanges,
  ) {}

  press(contact: Contact): void {
    const { used } = this.internals.palette;
    const pressure = peakPressure(contact);
    let [mayShatter, mayCrush] = [false, false];
    for (let place = 0; place < used.length; place++) {
      mayShatter ||= pressure > (used[place].shattersAt ?? pressure);
      mayCrush ||= pressure > (used[place].crushes?.above ?? pressure);
    }
    if (mayCrush) this.crush(contact, pressure);
    if (mayShatter && contact.vz < 0) this.shatter(contact, pressure);
  }

  private crush(contact: Contact, pressure: number): void {
    const { palette, sheet } = this.internals;
    const { under } = this;
    const { x, y, radius, halfLength, sweptX, sweptY } = contact;
    const reach = radius + halfLength + Math.abs(sweptX) + Math.abs(sweptY);
    for (under.disc(x, y, reach); under.next(); ) {
      if (sheet.dust.data[under.cell] === 0) continue;
      const { crushes } = palette.at(sheet.dustMaterial.data[under.cell]);
      if (!crushes || pressure <= crushes.above) continue;
      if (gapToFoot(contact, under.column + 0.5, under.row + 0.5) < 0)
        this.changes.cook(under.cell, crushes.into, 'crushing');
    }
  }

  private shatter(contact: Contact, pressure: number): void {
    const { context } = this.internals;
    let hasCracked = false;
    for (let n = 0; n < CRACKS; n++) {
      const angle = (TAU * (n + context.dice.roll())) / CRACKS;
      hasCracked = this.crack(contact, pressure, angle) || hasCracked;
    }
    if (hasCracked) context.sound<PaperVoice>('shatter', contact.x, contact.y, 0.3, contact.owner);
  }

  /** It runs out from under the foot for as long as there is something brittle. Says if there was any. */
  private crack(contact: Contact, pressure: number, heading: number): boolean {
    const { context, taking } = this.internals;
    const { under, piece } = this;
    let { x, y } = contact;
    let angle = heading;
    let hasCracked = false;
    for (let far = 1; far <= CRACK.length; far++) {
      x += cos(angle);
      y += sin(angle);
      angle += context.dice.between(-WANDERING, WANDERING);
      if (!this.breaks(cellAt(x, y), pressure)) {
        if (far > contact.radius) break;
        continue;
      }
      hasCracked = true;
      const width = CRACK.width * (1 - (0.6 * far) / CRACK.length);
      // Behind the tip, so that it does not run into its own gap.
      for (under.disc(x - width * cos(angle), y - width * sin(angle), width); under.next(); ) {
        if (under.distance <= width && this.breaks(under.cell, pressure))
          taking.lift(under.cell, piece, SLOT.goop, SLOT.set + 1, Number.POSITIVE_INFINITY);
      }
      if (far % CRACK.piece === 0) this.fling(x, y, angle, contact.owner);
    }
    this.fling(x, y, angle, contact.owner);
    return hasCracked;
  }

  private breaks(cell: number, pressure: number): boolean {
    const { palette, sheet } = this.internals;
    if (cell === NO_CELL || 2 * sheet.set.data[cell] <= sheet.goop.data[cell]) return false;
    return pressure > (palette.at(sheet.goopMaterial.data[cell]).shattersAt ?? pressure);
  }

  private fling(x: number, y: number, heading: number, owner: number): void {
    if (isEmpty(this.piece)) return;
    const { dice } = this.internals.context;
    const [speed, angle] = [dice.between(...FLYING), heading + dice.between(-0.4, 0.4)];
    const flight = { x, y, z: 1, vx: speed * cos(angle), vy: speed * sin(angle), vz: 45, owner };
    this.drops.throw(flight, this.piece, 1);
  }
}
