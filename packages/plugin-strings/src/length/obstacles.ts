import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { clamp, cos, hypot, sin } from '@splodge/math';
import type { Bodies, Body } from '@splodge/plugin-bodies';
import { RADIUS, type Rope } from './rope';

/** Cells. It lies over anything lower, and under anything whose underside is higher. */
const LOWEST = 3;
/** Radians by which a push is turned, so that a point pulled dead against a cup still finds a way round. */
const SKEW = 0.02;

/** What slides stands in a string's way. A ball rolls over one that lies slack, and is caught by one that is pulled. */
function stands({ pull, height, z, inside }: Body, { holds, drags }: Rope): boolean {
  const isPulled = holds.length + drags.length > 0;
  return (pull === 1 || isPulled) && height >= LOWEST && z < LOWEST && inside === 0;
}

/** What a string cannot pass: things that stand, and the page's edge. */
export class Obstacles {
  private readonly near: Body[] = [];
  /** For each of those: x, y, and how near a point must come to touch it. Every point reads them all. */
  private readonly reaches: number[] = [];
  /** The same for every thing, as `survey` found them. */
  private readonly all: number[] = [];
  private readonly things: Body[] = [];
  private surveyed = 0;
  private readonly box = { left: 0, top: 0, right: 0, bottom: 0 };
  private count = 0;

  constructor(private readonly bodies: Bodies | undefined) {}

  /** Notes where things are, once for all the strings. */
  survey(onlyMoving: boolean): void {
    const { all, things } = this;
    let count = 0;
    const bodies = this.bodies?.all() ?? [];
    for (let at = 0; at < bodies.length; at++) {
      const body = bodies[at];
      if (onlyMoving && !body.awake) continue;
      all[3 * count] = body.x;
      all[3 * count + 1] = body.y;
      all[3 * count + 2] = body.radius + body.halfLength + RADIUS;
      things[count++] = body;
    }
    this.surveyed = count;
  }

  /** Finds what a string would touch within `margin` cells of the box round it, of all that was surveyed. */
  gather(rope: Rope, margin: number): void {
    const { all, reaches, surveyed } = this;
    this.count = 0;
    if (surveyed === 0) return;
    this.measure(rope);
    const { left, top, right, bottom } = this.box;
    for (let at = 0; at < surveyed; at++) {
      const x = all[3 * at];
      const y = all[3 * at + 1];
      const reach = all[3 * at + 2] + margin;
      if (x < left - reach || x > right + reach || y < top - reach || y > bottom + reach) continue;
      if (!stands(this.things[at], rope)) continue;
      for (let n = 0; n < 3; n++) reaches[3 * this.count + n] = all[3 * at + n];
      this.near[this.count++] = this.things[at];
    }
  }

  /** Whether anything was gathered. */
  get isAny(): boolean {
    return this.count > 0;
  }

  gathered(): readonly Body[] {
    return this.near.slice(0, this.count);
  }

  /** Puts a point outside all that was gathered, and on the page. Returns how deep in a thing it was. */
  clear({ x, y }: Rope, point: number): number {
    let deepest = 0;
    const { reaches, count } = this;
    for (let at = 0; at < count; at++) {
      let dx = x[point] - reaches[3 * at];
      if (Math.abs(dx) >= reaches[3 * at + 2]) continue;
      let dy = y[point] - reaches[3 * at + 1];
      if (Math.abs(dy) >= reaches[3 * at + 2]) continue;
      const body = this.near[at];
      const reach = body.radius + RADIUS;
      if (body.halfLength > 0) {
        const c = cos(body.angle);
        const s = sin(body.angle);
        const along = clamp(dx * c + dy * s, -body.halfLength, body.halfLength);
        dx -= along * c;
        dy -= along * s;
      }
      const distance = hypot(dx, dy);
      const depth = reach - distance;
      if (depth <= 0) continue;
      const outX = distance > 0 ? dx / distance : 0;
      const outY = distance > 0 ? dy / distance : 1;
      x[point] += depth * (outX - SKEW * outY);
      y[point] += depth * (outY + SKEW * outX);
      deepest = Math.max(deepest, depth);
    }
    x[point] = clamp(x[point], RADIUS, PAGE_WIDTH - RADIUS);
    y[point] = clamp(y[point], RADIUS, PAGE_HEIGHT - RADIUS);
    return deepest;
  }

  private measure({ count, x, y }: Rope): void {
    const { box } = this;
    box.left = box.right = x[0];
    box.top = box.bottom = y[0];
    for (let point = 1; point < count; point++) {
      box.left = Math.min(box.left, x[point]);
      box.right = Math.max(box.right, x[point]);
      box.top = Math.min(box.top, y[point]);
      box.bottom = Math.max(box.bottom, y[point]);
    }
  }
}
