import { type Context, DT, type Gesture, GRAVITY, isOnPage, lullTurns } from '@splodge/kernel';
import { distance, hypot, turnsFor, type Vec2, wrapAngle } from '@splodge/math';
import type { Air, air } from '@splodge/plugin-air';
import type { Paper } from '@splodge/plugin-paper';
import type { Tilt, tilt } from '@splodge/plugin-tilt';
import { type Body, type BodyKind, isFixed } from './body';
import { type Crossing, findCrossings, type Mover, QUICK } from './crossings';
import { easeOntoPage, isOutOfSight, isStillFlung, mayMeetEdge } from './edge';
import type { BodiesEvent } from './events';
import { fly, isAloft } from './flight';
import { dryGrip, type Going, glide, goingOn, leastGrip } from './glide';
import { isPoised } from './hazards';
import { lower } from './holding';
import { hop } from './hop';
import type { Knocks } from './knocks';
import { isLeaning, isPropped, placeLeft, stall, UNSETTLING, unprop } from './propping';
import type { BodiesState, Roster } from './roster';
import { STILL } from './touch';
import { Traffic } from './traffic';
import { addWind, isBlowing, mayBlow } from './wind';

/** A thing wades with about this share of its radius. */
const WADING_SHARE = 0.5;
/** Alone, it feels about so many cells across that radius. In a crowd it feels fewer. */
const FELT_ACROSS = 4;
/** Cells. On a tipped page everything feels the paper in every step, so each feels no more of it than this. */
const TIPPED_FOOT = 2;
/** More than so many things that are awake take turns to mark the paper. */
const CROWD = { each: 6, mostTurns: 8 } as const;
/** A thing at rest feels for the wind once in so many steps. */
const BREEZE_PERIOD = 4;
/** Radius times speed, in cells²/s. Less than this stirs no air and catches no eye. */
const LEAST_MOTION = 150;

function rest(body: Body): void {
  body.vx = body.vy = body.vz = body.spin = 0;
  body.awake = false;
}

/** Gives a held thing its finger's speed, and returns the move that takes it there. */
function aim(body: Body, gesture: Gesture): Vec2 {
  body.vx = gesture.vx;
  body.vy = gesture.vy;
  return { x: gesture.x + body.heldX - body.x, y: gesture.y + body.heldY - body.y };
}

/** One step of every loose thing that is awake. */
export class Stepper {
  /** The downhill that every loose thing reads, as a tangent. */
  readonly slope: Readonly<Vec2>;
  private readonly tilt: Tilt | undefined;
  private readonly air: Air | undefined;
  /** The seconds of this step that a thing has already spent, on its way to a crossing. */
  private readonly spent = new Map<Body, number>();
  private readonly traffic: Traffic;
  private turns = 1;

  constructor(
    private readonly context: Context<BodiesState>,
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
    this.followSlope();
    const awake = this.wake();
    this.turns = turnsFor(awake, CROWD.each / lullTurns(this.context.clock), CROWD.mostTurns);
    if (awake === 0) return;
    const { step } = this.context.clock;
    const { bodies, kindAt } = this.roster;
    const isWatched = this.context.hooks.motion.isUsed();
    let isAnyFlung = false;
    let known = bodies.length;
    this.traffic.begin(step, this.turns);
    for (const crossing of findCrossings(this.quickMovers()))
      if (bodies.length === known) this.cross(crossing);
    for (let at = 0; at < bodies.length; at++) {
      // One thing's press can bring another onto the page, as when it snaps a stick or pops a lid.
      if (bodies.length !== known) this.traffic.begin(step, this.turns);
      known = bodies.length;
      const body = bodies[at];
      const kind = kindAt[at];
      if (!body.awake || !kind) continue;
      unprop(body);
      const gesture = this.holderOf(body);
      if (gesture) this.follow(at, body, gesture);
      else if (isFixed(body)) rest(body);
      else this.roam(at, body, kind);
      const place = this.roster.isTipped && placeLeft(body);
      if (place) this.traffic.vacate(at, body, place);
      isAnyFlung ||= body.flung;
      if (isWatched && !isLeaning(body) && this.traffic.isTurnOf(at)) this.stir(body);
    }
    if (isAnyFlung) {
      const gone = bodies.filter((body, at) => body.flung && kindAt[at] && isOutOfSight(body));
      for (const body of gone) this.roster.remove(body, 'edge');
    }
    this.knocks.hush();
    this.spent.clear();
  }

  /** Time passes at once: things come down, and slow where they are. */
  skip(seconds: number): void {
    this.turns = 1;
    for (const [at, body] of this.roster.bodies.entries()) {
      const kind = this.roster.kindAt[at];
      if (!body.awake || body.holder !== 0 || body.flung || isFixed(body) || !kind) continue;
      for (let left = seconds; left >= DT && isAloft(body); left -= DT) {
        if (fly(body) > 0) body.vz = 0;
      }
      glide(body, STILL, this.goingUnder(body, kind), seconds);
    }
  }

  private followSlope(): void {
    const { state } = this.context;
    const { x, y } = this.slope;
    const { proppedOn } = state;
    const isLevel = x === 0 && y === 0;
    if (isLevel ? !proppedOn : proppedOn && distance(proppedOn, this.slope) < UNSETTLING) return;
    if (isLevel) delete state.proppedOn;
    else state.proppedOn = { x, y };
    for (const body of state.bodies) body.stalled = 0;
  }

  /** Wakes whatever the slope or the wind can move. Returns how many things are awake. */
  private wake(): number {
    const { bodies, kindAt } = this.roster;
    const { step } = this.context.clock;
    const steepness = hypot(this.slope.x, this.slope.y);
    const isWindy = this.air !== undefined && isBlowing(this.air);
    let awake = 0;
    for (let at = 0; at < bodies.length; at++) {
      const body = bodies[at];
      const kind = kindAt[at];
      if (!kind) continue;
      const feelsWind = isWindy && (step + at) % BREEZE_PERIOD === 0;
      if ((feelsWind || steepness > 0) && !body.awake && !isFixed(body))
        body.awake = this.mayStir(body, kind, steepness, feelsWind);
      if (body.awake) awake++;
    }
    return awake;
  }

  private mayStir(body: Body, kind: BodyKind, steepness: number, feelsWind: boolean): boolean {
    if (isPropped(body)) return feelsWind && this.isBlown(body, kind, STILL, UNSETTLING);
    const grip = leastGrip(body, kind);
    return steepness > grip || (feelsWind && this.isBlown(body, kind, this.slope, grip));
  }

  private isBlown(body: Body, kind: BodyKind, slope: Readonly<Vec2>, grip: number): boolean {
    if (!this.air || !mayBlow(this.air, body, grip - hypot(slope.x, slope.y))) return false;
    const { x, y } = this.pushOn(body, kind, slope);
    return hypot(x, y) > grip;
  }

  /** A slope with the wind's push added to it. */
  private pushOn(body: Body, kind: BodyKind, slope: Readonly<Vec2>): Readonly<Vec2> {
    const push = { x: slope.x, y: slope.y };
    if (this.air && !kind.isRooted?.(body)) addWind(this.air, body, push);
    return push;
  }

  private quickMovers(): Mover[] {
    const { bodies, kindAt } = this.roster;
    const movers: Mover[] = [];
    for (let at = 0; at < bodies.length; at++) {
      const body = bodies[at];
      if (!body.awake || !kindAt[at] || isFixed(body)) continue;
      const gesture = this.holderOf(body);
      const { x, y } = gesture ? aim(body, gesture) : { x: body.vx * DT, y: body.vy * DT };
      if (hypot(x, y) > QUICK) movers.push({ at, body, x, y });
    }
    return movers;
  }

  /** Takes two things as far as where they meet, and bumps them there. */
  private cross({ first, second, share }: Crossing): void {
    const { spent, traffic } = this;
    if (spent.has(first.body) || spent.has(second.body)) return;
    for (const { at, body, x, y } of [first, second]) {
      traffic.move(at, body, { x: x * share, y: y * share }, share * DT);
      spent.set(body, share * DT);
    }
    traffic.meet(first.body, second.body);
  }

  private holderOf(body: Body): Gesture | undefined {
    if (body.holder === 0) return undefined;
    const gesture = this.context.clock.gestures.find(({ owner }) => owner === body.holder);
    if (gesture) return gesture;
    // Its finger ended while the plugin of its tool was missing.
    body.holder = 0;
    body.isArriving = false;
    return undefined;
  }

  private follow(at: number, body: Body, gesture: Gesture): void {
    if (!this.mustWait(body)) lower(body, gesture);
    body.squeezed = 0;
    this.traffic.move(at, body, aim(body, gesture), DT);
  }

  private roam(at: number, body: Body, kind: BodyKind): void {
    const { vx, vy } = body;
    if (body.flung) body.flung = isStillFlung(body);
    const wasOver = !body.flung && mayMeetEdge(body, STILL) && easeOntoPage(body);
    if (this.tilt?.isJolted && !isAloft(body)) hop(body, this.slope, this.goingUnder(body, kind));
    if (!body.flung) this.speedUp(body, kind);
    if (body.spin !== 0) body.angle = wrapAngle(body.angle + body.spin * DT);
    const seconds = DT - (this.spent.get(body) ?? 0);
    const move = { x: ((vx + body.vx) / 2) * seconds, y: ((vy + body.vy) / 2) * seconds };
    const { wasParted, wasHeldUp } = this.traffic.move(at, body, move, seconds);
    if (isAloft(body) && !this.mustWait(body)) this.land(at, body, fly(body));
    const isMoving = body.vx !== 0 || body.vy !== 0 || body.spin !== 0 || isAloft(body);
    body.awake = isMoving || wasOver || wasParted;
    if (isMoving) body.squeezed = 0;
    const isHeldUp = (wasHeldUp || wasParted) && !isAloft(body) && !body.flung;
    if (isHeldUp && this.roster.isTipped && stall(body)) rest(body);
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
    const grip = dryGrip(body, kind);
    if (!this.paper) return { grip, drag: 0 };
    const foot = Math.min(
      WADING_SHARE * body.radius,
      this.roster.isTipped ? TIPPED_FOOT / this.turns : body.radius,
    );
    const stride = Math.ceil((Math.min(3, this.turns) * foot) / FELT_ACROSS);
    return goingOn(grip, this.paper.underfoot(body.x, body.y, foot, stride));
  }
}
