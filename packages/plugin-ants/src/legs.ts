import { atan2, clamp, cos, sin, TAU, wrapAngle } from '@splodge/math';
import { depthInPage } from '@splodge/plugin-creatures';
import type { Paws } from '@splodge/plugin-paws';
import type { Ground } from './ground';
import { type Ant, gaitOf } from './mind';
import { HOME_DEPTH, THOUGHT } from './numbers';

/** Cells ahead at which it feels what it is about to tread on. */
export const REACH = 4;
/** The cosine of the steepest line that it takes towards a thing or a bad smell. */
const GLANCING = 0.15;
/** Cells that it likes between its middle and bad ground, so that its feet stay out of it. */
const SHY = 3.5;
/** Ways out of bad ground that are tried, and how far, in cells. */
const WAYS = 12;
const FURTHEST_SHORE = 64;
/** Cells of good ground that make a shore: more than its `REACH`, so that it can walk on. */
const SHORE = 6;

/** Moves an ant, and never onto ground that stops it. */
export class Legs {
  constructor(
    private readonly ground: Ground,
    private readonly paws: Paws,
  ) {}

  /** Whether a step this way would take it off the page, which only one on its way home may do. */
  isOverEdge({ x, y, mind }: Ant, angle: number, far: number): boolean {
    if (mind.isHomeward && mind.act === 'walking') return false;
    const limit = depthInPage(x, y) < 0 ? -HOME_DEPTH : 0;
    const depth = depthInPage(x + far * cos(angle), y + far * sin(angle));
    return depth < limit && depth < depthInPage(x, y);
  }

  /** By a thing, a smell or the ground. */
  isBarred(ant: Ant, angle: number, far: number): boolean {
    const { mind } = ant;
    const c = cos(angle);
    const s = sin(angle);
    if (c * mind.thingX + s * mind.thingY > GLANCING) return true;
    if (c * mind.reekX + s * mind.reekY > GLANCING) return true;
    return this.isBadAhead(ant, angle, far);
  }

  /** By the ground alone. */
  isBadAhead({ x, y, mind }: Ant, angle: number, far: number): boolean {
    const c = cos(angle);
    const s = sin(angle);
    for (let along = far; along > 0; along -= 1.5)
      if (this.ground.stops(x + along * c, y + along * s, mind.nerve)) return true;
    return false;
  }

  /** −1 with bad ground close on its right alone, 1 with it on its left, and otherwise 0. */
  shyness({ x, y, angle, mind }: Ant): number {
    const c = SHY * cos(angle);
    const s = SHY * sin(angle);
    const left = this.ground.stops(x + c + s, y + s - c, mind.nerve);
    return Number(left) - Number(this.ground.stops(x + c - s, y + s + c, mind.nerve));
  }

  /** One that is wading does not take a bare speck for the shore. */
  isInBadGround(ant: Ant): boolean {
    const { x, y, mind } = ant;
    if (this.ground.stops(x, y, mind.nerve)) return true;
    return mind.isWading && this.isBadAhead(ant, mind.heading, SHORE);
  }

  startWading(ant: Ant): void {
    const { mind } = ant;
    mind.heading = this.wayAshore(ant);
    mind.isWading = true;
    mind.onTrail = mind.spun = mind.side = 0;
  }

  /** The way to the nearest good ground, or else home. */
  private wayAshore({ x, y, mind }: Ant): number {
    for (let far = 1; far <= FURTHEST_SHORE; far *= Math.SQRT2) {
      for (let way = 0; way < WAYS; way++) {
        const tried = mind.heading + (way * TAU) / WAYS;
        let isShore = true;
        for (let along = far; along <= far + SHORE && isShore; along += SHORE / 4) {
          const toX = x + along * cos(tried);
          const toY = y + along * sin(tried);
          isShore = depthInPage(toX, toY) > 0 && !this.ground.stops(toX, toY, mind.nerve);
        }
        if (isShore) return wrapAngle(tried);
      }
    }
    return atan2(mind.homeY - y, mind.homeX - x);
  }

  /** Turns at so many rad/s, as far as its gait allows. */
  turn(ant: Ant, rate: number): void {
    const { turn } = gaitOf(ant.mind);
    const turning = clamp(rate, -turn, turn);
    ant.angle = wrapAngle(ant.angle + turning * THOUGHT);
    ant.mind.turning += 0.4 * (turning - ant.mind.turning);
    // Its legs work when it turns on the spot, too.
    ant.mind.walked += Math.abs(turning) * THOUGHT;
  }

  /** Turns on the spot from what is in its way. With no way open all round, it is on a bare speck. */
  spin(ant: Ant, side: number): void {
    const { turn } = gaitOf(ant.mind);
    this.turn(ant, side * turn);
    ant.mind.spun += turn * THOUGHT;
    if (ant.mind.spun > TAU) this.startWading(ant);
  }

  face(ant: Ant, angle: number): void {
    this.turn(ant, wrapAngle(angle - ant.angle) / THOUGHT);
  }

  /** One move forward and to its right, in cells/s on clean paper. Returns the cells that it went. */
  advance(ant: Ant, speed: number, sideways = 0, isWading = false): number {
    const { x, y, angle, mind } = ant;
    const pace = this.ground.isGoopy(x, y) ? this.paws.pace(x, y, 1) : 1;
    const c = pace * cos(angle);
    const s = pace * sin(angle);
    const vx = speed * c - sideways * s;
    const vy = speed * s + sideways * c;
    const far = speed * pace * THOUGHT;
    if (this.isOverEdge(ant, angle, far + 0.2)) return 0;
    if (!isWading && this.ground.stops(x + vx * THOUGHT, y + vy * THOUGHT, mind.nerve)) return 0;
    ant.x += vx * THOUGHT;
    ant.y += vy * THOUGHT;
    ant.vx = vx;
    ant.vy = vy;
    mind.walked += far;
    mind.spun = 0;
    return far;
  }
}
