import { DT, GRAVITY } from '@splodge/kernel';
import { clamp, hypot, lerp, type Vec2 } from '@splodge/math';
import type { Obstacles } from './obstacles';
import { GRIP, LINK, MOST_POINTS, type Pull, type Rope } from './rope';

/** The share of its speed that a sliding string keeps from step to step. Tuned by eye. */
const KEPT = 0.98;
/** A held point is led this many cells at a time, so that nothing is pulled through a cup. */
const STRIDE = 2;
/** This bounds the work. A faster finger is caught up with in later steps. */
const MOST_STRIDES = 32;
/** Cells. A string that nobody pulls seldom goes as far in a step. */
const SLIDES_UP_TO = 12;
/** How often a point is put back in reach of its neighbour and out of a cup, in turn. */
const TRIES = 6;

/** In a stride, a taut point goes this share of the way to the middle of the two that are so many links off. Tuned by eye. */
const STRAIGHTENING = 0.2;
const SPAN = 3;
/** Cells. A pull that is this near to its goal has reached it. */
const SLACK = 0.1;

/** The bits of `tugs`: a point was drawn towards the string's start, or towards its end. */
export const TO_START = 1;
export const TO_END = 2;

function isGlued({ bond }: Rope, point: number): boolean {
  return bond.glue > 0 && point >= bond.first && point <= bond.last;
}

/** Moves a string on by one step. */
export class Solver {
  /** Where each point was before the step. */
  readonly fromX = new Float64Array(MOST_POINTS);
  readonly fromY = new Float64Array(MOST_POINTS);
  /** Which ways each point was drawn by a finger or a foot in the step, and how many cells those meant to go, on average. */
  readonly tugs = new Uint8Array(MOST_POINTS);
  drawn = 0;
  /** Whether anything pulled it in the step, or any of it slid. If not, it was only pushed out of things. */
  isDriven = false;
  private readonly speeds = new Float64Array(MOST_POINTS);
  private readonly goal: Vec2 = { x: 0, y: 0 };

  constructor(private readonly obstacles: Obstacles) {}

  /** Returns the furthest that any point went. */
  step(rope: Rope, slope: Readonly<Vec2>): number {
    const { holds, drags } = rope;
    const pulls = [...holds, ...drags];
    this.drawn = 0;
    this.isDriven = pulls.length > 0;
    for (const { point, x, y } of pulls)
      this.drawn += hypot(x - rope.x[point], y - rope.y[point]) / pulls.length;
    this.obstacles.gather(rope, pulls.length > 0 ? STRIDE * MOST_STRIDES : SLIDES_UP_TO);
    this.slide(rope, slope);
    const pushed = this.pushOut(rope);
    if (pulls.length === 0) this.tighten(rope, pushed);
    this.tugs.fill(0);

    for (let stride = 0, isGoing = true; isGoing && stride < MOST_STRIDES; stride++) {
      isGoing = false;
      for (let at = pulls.length - 1; at >= 0; at--)
        isGoing = this.lead(rope, pulls[at]) || isGoing;
      // One pull draws the string back through another's fingers, until the slack between them is gone.
      isGoing ||=
        pulls.length > 1 &&
        pulls.some(({ point, x, y }) => hypot(x - rope.x[point], y - rope.y[point]) > SLACK);
    }
    drags.length = 0;
    if (rope.bond.glue > 0) this.stickBack(rope);
    return this.brake(rope);
  }

  /** Verlet with Coulomb friction: x′ = x + v, where v = KEPT·(x − last) + g·slope·dt², less g·GRIP·dt². */
  private slide({ count, x, y, lastX, lastY }: Rope, slope: Readonly<Vec2>): void {
    const pull = GRAVITY * DT * DT;
    for (let at = 0; at < count; at++) {
      const vx = KEPT * (x[at] - lastX[at]) + pull * slope.x;
      const vy = KEPT * (y[at] - lastY[at]) + pull * slope.y;
      const speed = hypot(vx, vy);
      this.speeds[at] = Math.max(0, speed - pull * GRIP);
      this.fromX[at] = x[at];
      this.fromY[at] = y[at];
      if (this.speeds[at] === 0) continue;
      this.isDriven = true;
      x[at] += (vx * this.speeds[at]) / speed;
      y[at] += (vy * this.speeds[at]) / speed;
    }
  }

  /** Returns the point that was deepest in anything, which the rest then follow. */
  private pushOut(rope: Rope): number {
    let leader = rope.count >> 1;
    for (let at = 0, deepest = 0; at < rope.count; at++) {
      const depth = this.obstacles.clear(rope, at);
      if (depth <= deepest) continue;
      deepest = depth;
      leader = at;
    }
    return leader;
  }

  /** Takes a held point one stride towards its finger. Returns whether it has further to go. */
  private lead(rope: Rope, hold: Pull): boolean {
    const { point } = hold;
    if (isGlued(rope, point)) return false;
    const { x, y } = this.withinReach(rope, hold);
    const fromX = rope.x[point];
    const fromY = rope.y[point];
    const distance = hypot(x - fromX, y - fromY);
    const share = distance > STRIDE ? STRIDE / distance : 1;
    rope.x[point] += share * (x - fromX);
    rope.y[point] += share * (y - fromY);
    this.obstacles.clear(rope, point);
    this.tighten(rope, point);
    this.straighten(rope, point, hypot(rope.x[point] - fromX, rope.y[point] - fromY));
    this.tighten(rope, point);
    return share < 1 && (rope.x[point] !== fromX || rope.y[point] !== fromY);
  }

  /** Tension pulls a bend inward, so a loop closes on what it is round. `went` is how far the leader has just gone. */
  private straighten(rope: Rope, leader: number, went: number): void {
    const { x, y } = rope;
    const share = (STRAIGHTENING * went) / STRIDE;
    for (let at = SPAN; share > 0 && at < rope.count - SPAN; at++) {
      if (this.tugs[at] === 0 || Math.abs(at - leader) < SPAN || isGlued(rope, at)) continue;
      const fromX = x[at];
      const fromY = y[at];
      x[at] = lerp(fromX, (x[at - SPAN] + x[at + SPAN]) / 2, share);
      y[at] = lerp(fromY, (y[at - SPAN] + y[at + SPAN]) / 2, share);
      if (this.obstacles.clear(rope, at) === 0) continue;
      x[at] = fromX;
      y[at] = fromY;
    }
  }

  /** The first finger has its way: any other gets only as far from it as the string between them reaches. */
  private withinReach({ holds, x, y }: Rope, hold: Pull): Readonly<Vec2> {
    if (holds.length === 0 || holds[0] === hold) return hold;
    const first = holds[0].point;
    const distance = hypot(hold.x - x[first], hold.y - y[first]);
    const reach = LINK * Math.abs(hold.point - first);
    if (distance <= reach) return hold;
    this.goal.x = lerp(x[first], hold.x, reach / distance);
    this.goal.y = lerp(y[first], hold.y, reach / distance);
    return this.goal;
  }

  /** What is glued down stays where it was, and only the two tails beyond it move. */
  private stickBack(rope: Rope): void {
    const { first, last } = rope.bond;
    rope.x.set(this.fromX.subarray(first, last + 1), first);
    rope.y.set(this.fromY.subarray(first, last + 1), first);
    this.tighten(rope, first);
    this.tighten(rope, last);
  }

  /** Outward from one point, each is drawn to within a link of the one before. So none is ever stretched. */
  private tighten(rope: Rope, leader: number): void {
    const { x, y } = rope;
    for (let way = -1; way <= 1; way += 2) {
      for (let at = leader + way; at >= 0 && at < rope.count && !isGlued(rope, at); at += way) {
        for (let tries = 1; tries <= TRIES; tries++) {
          const dx = x[at] - x[at - way];
          const dy = y[at] - y[at - way];
          const link = hypot(dx, dy);
          if (link <= LINK * (1 + 1e-9)) break;
          this.tugs[at] |= way > 0 ? TO_START : TO_END;
          x[at] = x[at - way] + (dx * LINK) / link;
          y[at] = y[at - way] + (dy * LINK) / link;
          if (tries < TRIES) this.obstacles.clear(rope, at);
        }
      }
    }
  }

  /** Being pulled adds no speed: a point keeps only what the slope gave it. So a string slides and never swings. */
  private brake({ count, x, y, lastX, lastY }: Rope): number {
    let furthest = 0;
    for (let at = 0; at < count; at++) {
      const dx = x[at] - this.fromX[at];
      const dy = y[at] - this.fromY[at];
      const went = hypot(dx, dy);
      const kept = went > 0 ? clamp(this.speeds[at] / went, 0, 1) : 0;
      lastX[at] = x[at] - kept * dx;
      lastY[at] = y[at] - kept * dy;
      furthest = Math.max(furthest, went);
    }
    return furthest;
  }
}
