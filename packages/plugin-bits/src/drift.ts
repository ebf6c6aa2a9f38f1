import { DT, GRAVITY } from '@splodge/kernel';
import { cos, easeShare, hypot, sin, turnsFor } from '@splodge/math';
import { type Bit, BUILDS, type Surroundings } from './bit';
import { holdOf, ownHold } from './glue';

// Tuned by eye. Speeds are in cells/s.
/** Paper takes up the air's speed in a third of a second, and then sinks and sways at these. */
const FOLLOWING = easeShare(DT, 0.33);
const SINKING = 20;
const SWAYING = 26;
/** Radians/s of tumbling. */
const TUMBLING = 9;
/** The share of the wind's speed at which a gust throws it up, and the highest that it gets, in cells. */
const THROWN_UP = 0.6;
const HIGHEST = 50;
/** One that lies still feels for the wind and the slope once in so many steps. */
const STILL_PERIOD = 4;
/** More than so many take turns at that. */
const CROWD = { each: 128, mostTurns: 4 } as const;

/** Steps between two tries at moving a bit that lies still, on a page with so many. It is a power of two. */
export function stillPeriod(count: number): number {
  return STILL_PERIOD * turnsFor(count, CROWD.each, CROWD.mostTurns);
}

/** How a bit flutters in the air and slides on the paper. */
export class Drift {
  private readonly wind = { x: 0, y: 0 };

  constructor(private readonly around: Surroundings) {}

  /** `turn` goes up by one with each step, and `period` is from `stillPeriod`. */
  step(bit: Bit, turn: number, period: number): void {
    if (bit.z > 0 || bit.vz > 0) this.flutter(bit);
    else if (bit.vx !== 0 || bit.vy !== 0 || (turn & (period - 1)) === 0) this.lie(bit);
    else return;
    bit.x += bit.vx * DT;
    bit.y += bit.vy * DT;
  }

  private flutter(bit: Bit): void {
    const { wind } = this;
    if (this.around.air) this.around.air.windAt(bit.x, bit.y, wind);
    else wind.x = wind.y = 0;
    // A falling leaf slips one way and then the other as it turns over.
    const sway = SWAYING * sin(0.5 * bit.tumble);
    bit.vx += FOLLOWING * (wind.x + sway * cos(bit.angle) - bit.vx);
    bit.vy += FOLLOWING * (wind.y + sway * sin(bit.angle) - bit.vy);
    bit.vz += FOLLOWING * (-SINKING - bit.vz);
    bit.z = Math.min(HIGHEST, bit.z + bit.vz * DT);
    bit.tumble += TUMBLING * (0.6 + bit.luck) * DT;
    bit.angle += 4 * (bit.luck - 0.5) * DT;
    if (bit.z > 0) return;
    bit.z = bit.vz = bit.tumble = bit.vx = bit.vy = 0;
    this.around.creatures?.settleOn(bit);
  }

  /** Coulomb friction: the slope pulls by g·slope, and the hold takes back up to g·hold. */
  private lie(bit: Bit): void {
    const { air, tilt } = this.around;
    const { grip, lift } = BUILDS[bit.kind];
    const slopeX = tilt?.slope.x ?? 0;
    const slopeY = tilt?.slope.y ?? 0;
    // Wind cannot get under a glued edge.
    const wind = air && air.fastest > lift && bit.glue < 0.5 ? air.speedAt(bit.x, bit.y) : 0;
    const isSheltered = wind <= lift;
    const isHeld = hypot(slopeX, slopeY) <= ownHold(bit);
    if (bit.vx === 0 && bit.vy === 0 && isSheltered && isHeld) return;

    const hold = holdOf(bit, this.around);
    // Wind pulls as its square, so twice the hold needs √2 of the wind.
    if (wind * wind * grip > lift * lift * hold) {
      const gust = air?.windAt(bit.x, bit.y, this.wind) ?? this.wind;
      bit.vx = gust.x;
      bit.vy = gust.y;
      bit.vz = THROWN_UP * wind * (0.5 + bit.luck);
      return;
    }
    const vx = bit.vx + GRAVITY * slopeX * DT;
    const vy = bit.vy + GRAVITY * slopeY * DT;
    const speed = hypot(vx, vy);
    const kept = speed > 0 ? Math.max(0, 1 - (GRAVITY * hold * DT) / speed) : 0;
    bit.vx = kept * vx + 0;
    bit.vy = kept * vy + 0;
  }
}
