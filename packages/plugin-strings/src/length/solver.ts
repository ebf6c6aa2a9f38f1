import { DT, GRAVITY } from '@splodge/kernel';
import { clamp, hypot, lerp, type Vec2 } from '@splodge/math';
import type { Obstacles } from './obstacles';
import { GRIP, type Hold, LINK, MOST_POINTS, type Rope } from './rope';

/** The share of its speed that a sliding string keeps from step to step. Tuned by eye. */
const KEPT = 0.98;
/** A held point is led this many cells at a time, so that nothing is pulled through a cup. */
const STRIDE = 2;
/** This bounds the work. A faster finger is caught up with in later steps. */
const MOST_STRIDES = 32;
/** How often a point is put back in reach of its neighbour and out of a cup, in turn. */
const TRIES = 6;

/** Moves a string on by one step. */
export class Solver {
  /** Where each point was before the step. */
  readonly fromX = new Float64Array(MOST_POINTS);
  readonly fromY = new Float64Array(MOST_POINTS);
  private readonly speeds = new Float64Array(MOST_POINTS);
  private readonly goal: Vec2 = { x: 0, y: 0 };

  constructor(private readonly obstacles: Obstacles) {}

  /** Returns the furthest that any point went. */
  step(rope: Rope, slope: Readonly<Vec2>): number {
    const { holds, dragged } = rope;
    this.obstacles.gather(rope, STRIDE * MOST_STRIDES);
    this.slide(rope, slope);
    const pushed = this.pushOut(rope);
    if (holds.length === 0 && dragged.point < 0) this.tighten(rope, pushed);

    for (let stride = 0, isGoing = true; isGoing && stride < MOST_STRIDES; stride++) {
      isGoing = dragged.point >= 0 && this.lead(rope, dragged);
      for (let at = holds.length - 1; at >= 0; at--)
        isGoing = this.lead(rope, holds[at]) || isGoing;
    }
    dragged.point = -1;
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
  private lead(rope: Rope, hold: Omit<Hold, 'owner'>): boolean {
    const { point } = hold;
    const { x, y } = this.withinReach(rope, hold);
    const fromX = rope.x[point];
    const fromY = rope.y[point];
    const distance = hypot(x - fromX, y - fromY);
    const share = distance > STRIDE ? STRIDE / distance : 1;
    rope.x[point] += share * (x - fromX);
    rope.y[point] += share * (y - fromY);
    this.obstacles.clear(rope, point);
    this.tighten(rope, point);
    return share < 1 && (rope.x[point] !== fromX || rope.y[point] !== fromY);
  }

  /** The first finger has its way: any other gets only as far from it as the string between them reaches. */
  private withinReach({ holds, x, y }: Rope, hold: Omit<Hold, 'owner'>): Readonly<Vec2> {
    if (holds.length === 0 || holds[0] === hold) return hold;
    const first = holds[0].point;
    const distance = hypot(hold.x - x[first], hold.y - y[first]);
    const reach = LINK * Math.abs(hold.point - first);
    if (distance <= reach) return hold;
    this.goal.x = lerp(x[first], hold.x, reach / distance);
    this.goal.y = lerp(y[first], hold.y, reach / distance);
    return this.goal;
  }

  /** Outward from one point, each is drawn to within a link of the one before. So none is ever stretched. */
  private tighten(rope: Rope, leader: number): void {
    const { x, y } = rope;
    for (let way = -1; way <= 1; way += 2) {
      for (let at = leader + way; at >= 0 && at < rope.count; at += way) {
        for (let tries = 1; tries <= TRIES; tries++) {
          const dx = x[at] - x[at - way];
          const dy = y[at] - y[at - way];
          const link = hypot(dx, dy);
          if (link <= LINK * (1 + 1e-9)) break;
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
