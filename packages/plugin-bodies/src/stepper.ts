import { type Context, DT, type Gesture, isOnPage } from '@splodge/kernel';
import { hypot, type Vec2, wrapAngle } from '@splodge/math';
import type { Paper } from '@splodge/plugin-paper';
import type { Tilt, tilt } from '@splodge/plugin-tilt';
import type { Body } from './body';
import { easeOntoPage, isOutOfSight, isStillFlung, mayMeetEdge } from './edge';
import type { BodiesEvent } from './events';
import { fly, isAloft } from './flight';
import { type Going, glide, goingOn, leastGrip } from './glide';
import { lower } from './holding';
import { hop } from './hop';
import type { Knocks } from './knocks';
import type { Roster } from './roster';
import { STILL } from './touch';
import { Traffic } from './traffic';

/** A thing wades with about this share of its radius. */
const WADING_SHARE = 0.5;
/** Radius times speed, in cells²/s. Less than this stirs no air and catches no eye. */
const LEAST_MOTION = 150;

/** One step of every loose thing that is awake. */
export class Stepper {
  /** The downhill that every loose thing reads, as a tangent. */
  readonly slope: Readonly<Vec2>;
  private readonly tilt: Tilt | undefined;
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
    this.traffic = new Traffic(roster, knocks);
  }

  step(): void {
    if (!this.wake()) return;
    const { bodies, kindAt } = this.roster;
    const isWatched = this.context.hooks.motion.isUsed();
    let isAnyFlung = false;
    for (let at = 0, known = -1; at < bodies.length; at++) {
      // One thing's press can bring another onto the page, as when it snaps a stick or pops a lid.
      if (bodies.length !== known) this.traffic.begin();
      known = bodies.length;
      const body = bodies[at];
      if (!body.awake || !kindAt[at]) continue;
      const gesture = this.holderOf(body);
      if (gesture) this.follow(at, body, gesture);
      else this.roam(at, body);
      isAnyFlung ||= body.flung;
      if (isWatched) this.stir(body);
    }
    for (let at = bodies.length - 1; isAnyFlung && at >= 0; at--) {
      if (bodies[at].flung && kindAt[at] && isOutOfSight(bodies[at]))
        this.roster.remove(bodies[at], 'edge');
    }
    this.knocks.hush();
  }

  /** Time passes at once: things come down, and slow where they are. */
  skip(seconds: number): void {
    for (const [at, body] of this.roster.bodies.entries()) {
      if (!body.awake || body.holder !== 0 || body.flung || !this.roster.kindAt[at]) continue;
      for (let left = seconds; left >= DT && isAloft(body); left -= DT) {
        if (fly(body) > 0) body.vz = 0;
      }
      glide(body, STILL, this.goingUnder(body), seconds);
    }
  }

  /** Wakes whatever the slope can move. Says whether anything is awake. */
  private wake(): boolean {
    const { bodies, kindAt } = this.roster;
    const steepness = hypot(this.slope.x, this.slope.y);
    let isAnyAwake = false;
    for (let at = 0; at < bodies.length; at++) {
      if (!kindAt[at]) continue;
      if (steepness > leastGrip(bodies[at])) bodies[at].awake = true;
      isAnyAwake ||= bodies[at].awake;
      if (isAnyAwake && steepness === 0) break;
    }
    return isAnyAwake;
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
    body.vx = gesture.vx;
    body.vy = gesture.vy;
    this.move.x = gesture.x + body.heldX - body.x;
    this.move.y = gesture.y + body.heldY - body.y;
    this.traffic.move(at, body, this.move);
  }

  private roam(at: number, body: Body): void {
    const { vx, vy } = body;
    if (body.flung) body.flung = isStillFlung(body);
    const wasOver = !body.flung && mayMeetEdge(body, STILL) && easeOntoPage(body);
    if (this.tilt?.isJolted && !isAloft(body)) hop(body, this.slope, this.goingUnder(body));
    if (!isAloft(body) && !body.flung && this.mayGlide(body))
      glide(body, this.slope, this.goingUnder(body), DT);
    if (body.spin !== 0) body.angle = wrapAngle(body.angle + body.spin * DT);
    this.move.x = ((vx + body.vx) / 2) * DT;
    this.move.y = ((vy + body.vy) / 2) * DT;
    const wasParted = this.traffic.move(at, body, this.move);
    if (isAloft(body) && !this.mustWait(body)) this.land(at, body, fly(body));
    const isMoving = body.vx !== 0 || body.vy !== 0 || body.spin !== 0 || isAloft(body);
    body.awake = isMoving || wasOver || wasParted;
    if (isMoving) body.squeezed = 0;
  }

  /** Feeling the paper is slow, and it can do nothing to what lies still on the level. */
  private mayGlide({ vx, vy, spin }: Body): boolean {
    return vx !== 0 || vy !== 0 || spin !== 0 || this.slope.x !== 0 || this.slope.y !== 0;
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

  private goingUnder(body: Body): Going {
    const { going, paper } = this;
    if (paper) {
      const under = paper.underfoot(body.x, body.y, WADING_SHARE * body.radius);
      return goingOn(body, under, going);
    }
    going.grip = body.grip;
    going.drag = 0;
    return going;
  }
}
