import { type Context, DT, GRAVITY } from '@splodge/kernel';
import { atan2, cos, hypot, sin, type Vec2, wrapAngle } from '@splodge/math';
import { isFixed } from '@splodge/plugin-bodies';
import { carriedPull } from './carrying';
import type { TippingEvent } from './events';
import { balanceOf, inertiaOf, reachAt, swingAt } from './rule';
import { FLAT, face, type Stance, type Standing } from './stance';

/** The share of its rate that it keeps when it comes back down and rocks onto the other edge. */
const ROCKING_BACK = 0.5;
/** Radians/s. Slower than this, it settles. */
const SLOWEST_ROCK = 0.12;
const RATTLE_SECONDS = 0.35;
/** Radians/s at which a thing that is picked up stands again. */
const RISING_RATE = 7;

/** One step of one thing that stands: rocking, falling, lying and being stood up. */
export class Rocking {
  private readonly pull: Vec2 = { x: 0, y: 0 };

  constructor(
    private readonly context: Context,
    private readonly slope: Readonly<Vec2>,
  ) {}

  step(body: Standing): void {
    const { stance } = body.data;
    stance.rattle = Math.max(0, stance.rattle - DT / RATTLE_SECONDS);
    if (body.holder !== 0 && stance.state !== 'standing') stance.state = 'rising';
    if (stance.state === 'lying') stance.heading = body.angle;
    else if (stance.state === 'rising') this.rise(body);
    else this.swing(body, this.pullOn(body));
  }

  /** Time passes at once: what was going over lies down, and the rest stands still. */
  settle(body: Standing): void {
    const { stance } = body.data;
    stance.rattle = stance.rate = 0;
    if (stance.state === 'lying') return;
    if (stance.state === 'falling') {
      this.leanTo(body, FLAT);
      stance.state = 'lying';
    } else this.standUp(body);
  }

  private pullOn(body: Standing): Vec2 {
    const pull = carriedPull(body, this.pull);
    const steepness = hypot(this.slope.x, this.slope.y);
    if (steepness === 0 || body.holder !== 0 || body.z > 0 || isFixed(body)) return pull;
    // Once the slope beats its grip it slides, and the paper can hold its foot back no harder.
    const felt = (GRAVITY * Math.min(steepness, body.grip)) / steepness;
    pull.x += felt * this.slope.x;
    pull.y += felt * this.slope.y;
    return pull;
  }

  private swing(body: Standing, pull: Readonly<Vec2>): void {
    const { stance } = body.data;
    if (stance.lean === 0 && stance.rate === 0) {
      if (hypot(pull.x, pull.y) * stance.centre <= GRAVITY * stance.foot) return;
      face(body, atan2(pull.y, pull.x));
    }
    const along = pull.x * cos(stance.heading) + pull.y * sin(stance.heading);
    // Velocity Verlet keeps the energy, so the running world agrees with the rule.
    const halfway = stance.rate + (swingAt(stance, stance.lean, along) * DT) / 2;
    const lean = stance.lean + halfway * DT;
    stance.rate = halfway + (swingAt(stance, lean, along) * DT) / 2;
    if (stance.state === 'standing' && lean > balanceOf(stance)) this.tip(body);
    this.leanTo(body, Math.max(0, Math.min(FLAT, lean)));
    if (lean >= FLAT) this.lieDown(body);
    else if (lean <= 0) this.rockBack(body);
  }

  /** It turns about its edge, so its middle moves. */
  private leanTo(body: Standing, lean: number): void {
    const { stance } = body.data;
    if (body.holder === 0) {
      const gone = reachAt(stance, lean) - reachAt(stance, stance.lean);
      body.x += gone * cos(stance.heading);
      body.y += gone * sin(stance.heading);
    }
    this.shape(body, lean);
  }

  /** Seen from above it is a disc while it stands, and stretches to a stadium as it goes down. */
  private shape(body: Standing, lean: number): void {
    const { stance } = body.data;
    stance.lean = lean;
    const down = stance.state === 'standing' ? 0 : sin(lean);
    body.halfLength = Math.max(0, stance.height / 2 - stance.foot) * down;
    body.height = stance.height + (2 * stance.foot - stance.height) * down * down;
    if (stance.state !== 'standing') body.angle = wrapAngle(stance.heading);
    body.awake = true;
  }

  private tip(body: Standing): void {
    body.data.stance.state = 'falling';
    // It falls out of the hand that was carrying it.
    body.holder = 0;
    this.context.emit<TippingEvent>('tipped', body.id, body.kind);
  }

  private lieDown(body: Standing): void {
    const { stance } = body.data;
    const { x, y, owner } = body;
    this.context.sound('topple', x, y, Math.min(0.6, 0.2 + body.mass / 2), owner, pitchOf(stance));
    const energy = 0.5 * body.mass * inertiaOf(stance) * stance.rate * stance.rate;
    this.context.jolt(x, y, energy, stance.foot, owner);
    stance.state = 'lying';
    stance.rate = 0;
    stance.rattle = 1;
    stance.isCarried = false;
  }

  private rockBack(body: Standing): void {
    const { stance } = body.data;
    const rate = -ROCKING_BACK * stance.rate;
    stance.state = 'standing';
    stance.rate = rate > SLOWEST_ROCK ? rate : 0;
    if (stance.rate === 0) return;
    face(body, stance.heading > 0 ? stance.heading - Math.PI : stance.heading + Math.PI);
    this.context.sound(
      'rock',
      body.x,
      body.y,
      Math.min(0.2, 0.15 * rate),
      body.owner,
      pitchOf(stance),
    );
  }

  private rise(body: Standing): void {
    const { stance } = body.data;
    const lean = stance.lean - RISING_RATE * DT;
    if (lean > 0) this.shape(body, lean);
    else this.standUp(body);
  }

  private standUp(body: Standing): void {
    const { stance } = body.data;
    if (stance.state === 'rising') body.angle = wrapAngle(stance.heading + stance.twist);
    stance.state = 'standing';
    stance.rate = body.spin = 0;
    stance.isCarried = false;
    if (stance.lean > 0) this.shape(body, 0);
  }
}

/** A narrower thing rings higher. A mug is at 1. */
function pitchOf({ foot }: Stance): number {
  return Math.min(2, Math.sqrt(14 / foot));
}
