import { type Context, DT, type Gesture, GRAVITY, isOnPage } from '@splodge/kernel';
import { hypot, type Vec2, wrapAngle } from '@splodge/math';
import type { Air, air } from '@splodge/plugin-air';
import type { Paper } from '@splodge/plugin-paper';
import type { Tilt, tilt } from '@splodge/plugin-tilt';
import { type Body, type BodyKind, isFixed } from './body';
import { type Crossing, Crossings, QUICK } from './crossings';
import { easeOntoPage, isOutOfSight, isStillFlung, mayMeetEdge } from './edge';
import type { BodiesEvent } from './events';
import { fly, isAloft } from './flight';
import { dryGrip, type Going, glide, goingOn, leastGrip } from './glide';
import { isPoised } from './hazards';
import { lower } from './holding';
import { hop } from './hop';
import type { Knocks } from './knocks';
import type { Roster } from './roster';
import { STILL } from './touch';
import { Traffic } from './traffic';
import { addWind, mayBlow } from './wind';

/** A thing wades with about this share of its radius. */
const WADING_SHARE = 0.5;
/** Radius times speed, in cells²/s. Less than this stirs no air and catches no eye. */
const LEAST_MOTION = 150;

function rest(body: Body): void {
  body.vx = body.vy = body.vz = body.spin = 0;
  body.awake = false;
}

/** One step of every loose thing that is awake. */
export class Stepper {
  /** The downhill that every loose thing reads, as a tangent. */
  readonly slope: Readonly<Vec2>;
  private readonly tilt: Tilt | undefined;
  private readonly air: Air | undefined;
  private readonly crossings = new Crossings();
  /** The seconds of this step that a thing has already spent, on its way to a crossing. */
  private readonly spent = new Map<Body, number>();
  private readonly push: Vec2 = { x: 0, y: 0 };
  private readonly going: Going = { grip: 0, drag: 0 };
  private readonly traffic: Traffic;
  private readonly move: Vec2 = { x: 0, y: 0 };

  constructor(
    private readonly context: Context,
    private readonly roster: Roster,
    private readonly knocks: Knocks,
    private readonly paper: Paper | undefined,
    private readonly mustWait: (body: Body) => boolean,
  ) {
    this.tilt = context.optional<typeof tilt>('tilt');
    this.slope = this.tilt?.slope ?? { x: 0, y: 0 };
    this.air = context.optional<typeof air>('air');
    this.traffic = new Traffic(roster, knocks, paper);
  }

  step(): void {
    if (!this.wake()) return;
    const { bodies, kindAt } = this.roster;
    const isWatched = this.context.hooks.motion.isUsed();
    let isAnyFlung = false;
    let known = bodies.length;
    this.traffic.begin();
    for (const crossing of this.findCrossings()) if (bodies.length === known) this.cross(crossing);
    for (let at = 0; at < bodies.length; at++) {
      // One thing's press can bring another onto the page, as when it snaps a stick or pops a lid.
      if (bodies.length !== known) this.traffic.begin();
      known = bodies.length;
      const body = bodies[at];
      const kind = kindAt[at];
      if (!body.awake || !kind) continue;
      const gesture = this.holderOf(body);
      if (gesture) this.follow(at, body, gesture);
      else if (isFixed(body)) rest(body);
      else this.roam(at, body, kind);
      isAnyFlung ||= body.flung;
      if (isWatched) this.stir(body);
    }
    if (isAnyFlung) {
      const gone = bodies.filter((body, at) => body.flung && kindAt[at] && isOutOfSight(body));
      for (const body of gone) this.roster.remove(body, 'edge');
    }
    this.knocks.hush();
    if (this.spent.size > 0) this.spent.clear();
  }

  /** Time passes at once: things come down, and slow where they are. */
  skip(seconds: number): void {
    for (const [at, body] of this.roster.bodies.entries()) {
      const kind = this.roster.kindAt[at];
      if (!body.awake || body.holder !== 0 || body.flung || isFixed(body) || !kind) continue;
      for (let left = seconds; left >= DT && isAloft(body); left -= DT) {
        if (fly(body) > 0) body.vz = 0;
      }
      glide(body, STILL, this.goingUnder(body, kind), seconds);
    }
  }

  /** Wakes whatever the slope or the wind can move. Says whether anything is awake. */
  private wake(): boolean {
    const { bodies, kindAt } = this.roster;
    const steepness = hypot(this.slope.x, this.slope.y);
    const isCalm = steepness === 0 && !this.air?.fastest;
    let isAnyAwake = false;
    for (let at = 0; at < bodies.length; at++) {
      const body = bodies[at];
      const kind = kindAt[at];
      if (!kind) continue;
      if (!body.awake && !isFixed(body)) body.awake = this.mayStir(body, kind, steepness);
      isAnyAwake ||= body.awake;
      if (isAnyAwake && isCalm) break;
    }
    return isAnyAwake;
  }

  private mayStir(body: Body, kind: BodyKind, steepness: number): boolean {
    const grip = leastGrip(body, kind);
    if (steepness > grip) return true;
    if (!this.air || !mayBlow(this.air, body, grip - steepness)) return false;
    const { x, y } = this.pushOn(body, kind, this.slope);
    return hypot(x, y) > grip;
  }

  /** A slope with the wind's push added to it. */
  private pushOn(body: Body, kind: BodyKind, slope: Readonly<Vec2>): Readonly<Vec2> {
    const { air, push } = this;
    push.x = slope.x;
    push.y = slope.y;
    if (air && !kind.isRooted?.(body)) addWind(air, body, push);
    return push;
  }

  private findCrossings(): readonly Crossing[] {
    const { bodies, kindAt } = this.roster;
    const { move } = this;
    for (let at = 0; at < bodies.length; at++) {
      const body = bodies[at];
      if (!body.awake || !kindAt[at] || isFixed(body)) continue;
      const gesture = this.holderOf(body);
      if (gesture) this.aim(body, gesture);
      else {
        move.x = body.vx * DT;
        move.y = body.vy * DT;
      }
      if (move.x * move.x + move.y * move.y > QUICK * QUICK) this.crossings.add(at, body, move);
    }
    return this.crossings.take();
  }

  /** Takes two things as far as where they meet, and bumps them there. */
  private cross({ first, second, share }: Crossing): void {
    const { spent, move, traffic } = this;
    if (spent.has(first.body) || spent.has(second.body)) return;
    for (const { at, body, x, y } of [first, second]) {
      move.x = x * share;
      move.y = y * share;
      traffic.move(at, body, move, share * DT);
      spent.set(body, share * DT);
    }
    traffic.meet(first.body, second.body);
  }

  private holderOf(body: Body): Gesture | undefined {
    if (body.holder === 0) return undefined;
    const { gestures } = this.context.clock;
    for (let at = 0; at < gestures.length; at++) {
      if (gestures[at].owner === body.holder) return gestures[at];
    }
    // Its finger ended while the plugin of its tool was missing.
    body.holder = 0;
    body.isArriving = false;
    return undefined;
  }

  private follow(at: number, body: Body, gesture: Gesture): void {
    if (!this.mustWait(body)) lower(body, gesture);
    body.squeezed = 0;
    this.aim(body, gesture);
    this.traffic.move(at, body, this.move, DT);
  }

  /** Gives a held thing its finger's speed, and the move that takes it there. */
  private aim(body: Body, gesture: Gesture): void {
    body.vx = gesture.vx;
    body.vy = gesture.vy;
    this.move.x = gesture.x + body.heldX - body.x;
    this.move.y = gesture.y + body.heldY - body.y;
  }

  private roam(at: number, body: Body, kind: BodyKind): void {
    const { vx, vy } = body;
    if (body.flung) body.flung = isStillFlung(body);
    const wasOver = !body.flung && mayMeetEdge(body, STILL) && easeOntoPage(body);
    if (this.tilt?.isJolted && !isAloft(body)) hop(body, this.slope, this.goingUnder(body, kind));
    if (!body.flung) this.speedUp(body, kind);
    if (body.spin !== 0) body.angle = wrapAngle(body.angle + body.spin * DT);
    const seconds = this.spent.size > 0 ? DT - (this.spent.get(body) ?? 0) : DT;
    this.move.x = ((vx + body.vx) / 2) * seconds;
    this.move.y = ((vy + body.vy) / 2) * seconds;
    const wasParted = this.traffic.move(at, body, this.move, seconds);
    if (isAloft(body) && !this.mustWait(body)) this.land(at, body, fly(body));
    const isMoving = body.vx !== 0 || body.vy !== 0 || body.spin !== 0 || isAloft(body);
    body.awake = isMoving || wasOver || wasParted;
    if (isMoving) body.squeezed = 0;
  }

  private speedUp(body: Body, kind: BodyKind): void {
    // It may be waiting for an animal, and would be blown into it by the draught of its leap.
    if (isPoised(body)) return;
    const push = this.pushOn(body, kind, isAloft(body) ? STILL : this.slope);
    if (isAloft(body)) {
      body.vx += GRAVITY * push.x * DT;
      body.vy += GRAVITY * push.y * DT;
      return;
    }
    // Feeling the paper is slow, and it can do nothing to what lies still with nothing pushing it.
    if (body.vx !== 0 || body.vy !== 0 || body.spin !== 0 || push.x !== 0 || push.y !== 0)
      glide(body, push, this.goingUnder(body, kind), DT);
  }

  private stir(body: Body): void {
    const speed = Math.abs(body.vx) + Math.abs(body.vy) + Math.abs(body.vz);
    if (speed * body.radius > LEAST_MOTION) this.context.motion(body, body.radius, body.owner);
  }

  private land(at: number, body: Body, speed: number): void {
    if (speed === 0 || !isOnPage(body.x, body.y)) return;
    this.roster.kindAt[at]?.landed?.(body, speed);
    this.knocks.hear(body, speed);
    this.context.jolt(body.x, body.y, 0.5 * body.mass * speed * speed, body.radius, body.owner);
    if (body.vz === 0) this.context.emit<BodiesEvent>('landed', body.id, body.kind);
  }

  private goingUnder(body: Body, kind: BodyKind): Going {
    const { going, paper } = this;
    const grip = dryGrip(body, kind);
    if (paper) {
      const under = paper.underfoot(body.x, body.y, WADING_SHARE * body.radius);
      return goingOn(grip, under, going);
    }
    going.grip = grip;
    going.drag = 0;
    return going;
  }
}
