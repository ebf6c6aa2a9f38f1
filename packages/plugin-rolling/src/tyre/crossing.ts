import { blowEnergy, type Contact, type Context, createContact, DT } from '@splodge/kernel';
import { atan2, cos, hypot, sin } from '@splodge/math';
import type { Paper } from '@splodge/plugin-paper';
import { type Footing, Tread } from '../tread';
import {
  LUG,
  LUG_PITCH,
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
    from.x = tyre.x;
    from.y = tyre.y;
    from.angle = tyre.angle;
    from.rolled = tyre.rolled;
    tyre.x += STRIDE * cos(tyre.angle);
    tyre.y += STRIDE * sin(tyre.angle);
    tyre.rolled += STRIDE;

    const isBeat = tyre.age++ % BEAT === 0;
    belly.vz = isBeat ? -BLOW_SPEED : 0;
    this.press(bulk, tyre, 0, 0, 0, STRIDE);
    this.press(belly, tyre, 0, 0, 0, STRIDE);
    this.landLug(tyre);
    this.tread.roll(from, tyre, tyre.loads);
    context.motion(bulk, TYRE_RADIUS, tyre.owner);
    if (!isBeat) return;
    context.jolt(tyre.x, tyre.y, blowEnergy(belly), belly.radius, tyre.owner);
    context.sound('tyre-thud', tyre.x, tyre.y, 0.7, tyre.owner);
  }

  /** A lug presses once, as its middle comes to the bottom. */
  private landLug(tyre: Tyre): void {
    const lug = Math.floor(tyre.rolled / LUG_PITCH);
    if (lug === Math.floor(this.from.rolled / LUG_PITCH)) return;
    const side = sideOf(lug);
    const aside = (side * (LUG.inner + LUG.outer)) / 2;
    const slant = atan2(side * (LUG.outer - LUG.inner), -LUG.sweep);
    this.press(this.lug, tyre, lug * LUG_PITCH - tyre.rolled, aside, slant, 0);
  }

  private press(
    foot: Contact,
    tyre: Tyre,
    ahead: number,
    aside: number,
    slant: number,
    swept: number,
  ): void {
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
    this.context.press(foot);
  }
}
