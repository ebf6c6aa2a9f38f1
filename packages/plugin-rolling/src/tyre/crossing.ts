import {
  blowEnergy,
  type Contact,
  type Context,
  createContact,
  DT,
  STEPS_PER_SECOND,
} from '@splodge/kernel';
import { atan2, cos, hypot, Outline, sin } from '@splodge/math';
import type { Paper } from '@splodge/plugin-paper';
import { type Footing, Tread } from '../tread';
import {
  LUG,
  LUG_PITCH,
  outlineTyre,
  sideOf,
  TYRE_HALF_WIDTH,
  TYRE_RADIUS,
  TYRE_SPEED,
  TYRE_TOOL,
  TYRE_TREAD,
  type Tyre,
} from './tyre';

/** Steps from one blow to the next, and its cells/s. Tuned so that it splashes, and only lugs dent. */
const BEAT = 18;
const BLOW_SPEED = 130;
const STRIDE = TYRE_SPEED * DT;
/** It waits off the page for this many steps at most, until so many cells of its way are clear. */
const LONGEST_WAIT = 2 * STEPS_PER_SECOND;
const FIRST_STRETCH = 130;
/** Between its lugs it presses enough to burst any fruit, and too little to dent. */
const RUBBER = {
  pressure: 7,
  mass: 40,
  firmness: 0.7,
  height: 2 * TYRE_RADIUS,
  maker: TYRE_TOOL,
} as const;

/** How a monster tyre meets the page. */
export class Crossing {
  readonly tread: Tread;
  private readonly from: Footing = { x: 0, y: 0, angle: 0, rolled: 0 };
  private readonly picture = new Outline();
  /** All that it covers, which meets whatever stands in its way. */
  // biome-ignore format: one row for each part of the record
  private readonly bulk = createContact({
    ...RUBBER, radius: TYRE_HALF_WIDTH, halfLength: TYRE_RADIUS - TYRE_HALF_WIDTH,
  });
  /** Between its lugs it bears on what lies deep. It is round, so goop goes out sideways. */
  // biome-ignore format: one row for each part of the record
  private readonly belly = createContact({
    ...RUBBER, radius: TYRE_HALF_WIDTH + 2,
    plough: 0.42,
  });
  // biome-ignore format: one row for each part of the record
  private readonly lug = createContact({
    ...RUBBER, radius: LUG.radius, halfLength: hypot(LUG.sweep, LUG.outer - LUG.inner) / 2,
    pressure: 50, plough: 1,
  });

  constructor(
    private readonly context: Context,
    paper: Paper,
  ) {
    this.tread = new Tread(TYRE_TREAD, paper);
  }

  /** One step, at a speed that nothing changes. */
  step(tyre: Tyre): void {
    const { context, from, belly, bulk } = this;
    if (tyre.rolled === 0 && tyre.age < LONGEST_WAIT && this.mustWait(tyre)) {
      tyre.age++;
      return;
    }
    from.x = tyre.x;
    from.y = tyre.y;
    from.angle = tyre.angle;
    from.rolled = tyre.rolled;
    tyre.x += STRIDE * cos(tyre.angle);
    tyre.y += STRIDE * sin(tyre.angle);
    tyre.rolled += STRIDE;

    const isBeat = tyre.age++ % BEAT === 0;
    belly.vz = isBeat ? -BLOW_SPEED : 0;
    context.press(this.place(bulk, tyre, 0, 0, 0, STRIDE));
    context.press(this.place(belly, tyre, 0, 0, 0, STRIDE));
    this.landLug(tyre);
    this.tread.roll(from, tyre, tyre.loads);
    context.motion(bulk, TYRE_RADIUS, tyre.owner);
    if (!isBeat) return;
    context.jolt(tyre.x, tyre.y, blowEnergy(belly), belly.radius, tyre.owner);
    context.sound('tyre-thud', tyre.x, tyre.y, 0.7, tyre.owner);
  }

  /** An animal by the edge would have no time to see it coming. */
  private mustWait(tyre: Tyre): boolean {
    const picture = outlineTyre(tyre, FIRST_STRETCH, this.picture.clear());
    return (
      this.context.hooks.holdBlow.call(this.place(this.bulk, tyre, 0, 0, 0, 0), picture) === true
    );
  }

  /** A lug presses once, as its middle comes to the bottom. */
  private landLug(tyre: Tyre): void {
    const lug = Math.floor(tyre.rolled / LUG_PITCH);
    if (lug === Math.floor(this.from.rolled / LUG_PITCH)) return;
    const side = sideOf(lug);
    const aside = (side * (LUG.inner + LUG.outer)) / 2;
    const slant = atan2(side * (LUG.outer - LUG.inner), -LUG.sweep);
    this.context.press(this.place(this.lug, tyre, lug * LUG_PITCH - tyre.rolled, aside, slant, 0));
  }

  private place(
    foot: Contact,
    tyre: Tyre,
    ahead: number,
    aside: number,
    slant: number,
    swept: number,
  ): Contact {
    const c = cos(tyre.angle);
    const s = sin(tyre.angle);
    foot.x = tyre.x + ahead * c - aside * s;
    foot.y = tyre.y + ahead * s + aside * c;
    foot.angle = tyre.angle + slant;
    foot.sweptX = swept * c;
    foot.sweptY = swept * s;
    foot.vx = TYRE_SPEED * c;
    foot.vy = TYRE_SPEED * s;
    foot.owner = tyre.owner;
    return foot;
  }
}
