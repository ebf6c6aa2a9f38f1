import { DT } from '@splodge/kernel';
import type { Body } from './body';
import { giveOf, pairBounce } from './bump';
import { EDGE_BOUNCE, FLUNG_SPEED, shareToEdge } from './edge';
import { Grid } from './grid';
import type { Knocks } from './knocks';
import { MOST_BODIES, type Roster } from './roster';
import { createTouch, firstTouch, measure, NEVER, reachOf } from './touch';

/** After this many bumps in one step, a thing waits for the next. */
const MOST_BUMPS = 4;
/** Cells. Less overlap than this is left alone, so that touching things can sleep. */
const SLOP = 0.05;
/** Cells a step. A thing that lands on another slides off it, and does not jump. */
const FASTEST_PARTING = 3;

/** Whether they share some height, and are near enough for a move of `distance` to matter. */
function mayMeet(a: Body, b: Body, distance: number): boolean {
  const reach = reachOf(a) + reachOf(b) + distance;
  const x = a.x - b.x;
  const y = a.y - b.y;
  return x * x + y * y < reach * reach && a.z < b.z + b.height && b.z < a.z + a.height;
}

/**
 * Moves things one at a time, each as far as the first thing in its way, so that none ever
 * passes through another, whatever its speed.
 */
export class Traffic {
  private grid = new Grid(MOST_BODIES);
  private readonly touch = createTouch();
  private readonly trial = createTouch();

  constructor(
    private readonly roster: Roster,
    private readonly knocks: Knocks,
  ) {}

  begin(): void {
    const { bodies, kindAt } = this.roster;
    if (bodies.length > this.grid.found.length) this.grid = new Grid(bodies.length);
    this.grid.clear(bodies.length);
    for (let at = 0; at < bodies.length; at++) if (kindAt[at]) this.grid.add(at, bodies[at]);
  }

  /** Moves the body at this place in the list. Says whether it had to be parted from another. */
  move(index: number, moveX: number, moveY: number): boolean {
    const { grid, touch, trial } = this;
    const { bodies, kindAt } = this.roster;
    const body = bodies[index];
    let dx = moveX;
    let dy = moveY;
    let seconds = DT;
    let wasParted = false;

    for (let bumps = 0; bumps < MOST_BUMPS; bumps++) {
      let share = body.holder === 0 && !body.flung ? shareToEdge(body, dx, dy, touch) : NEVER;
      let obstacle: Body | undefined;
      const distance = Math.abs(dx) + Math.abs(dy);
      for (let n = grid.near(body, dx, dy) - 1; n >= 0; n--) {
        const at = grid.found[n];
        const other = bodies[at];
        if (at === index || !mayMeet(body, other, distance)) continue;
        if (bumps === 0 && this.part(body, other, at)) wasParted = true;
        const sooner = firstTouch(body, other, dx, dy, trial);
        if (sooner >= share) continue;
        share = sooner;
        obstacle = other;
      }

      const gone = Math.min(share, 1);
      if (obstacle) measure(body, obstacle, dx * gone, dy * gone, touch);
      body.x += dx * gone;
      body.y += dy * gone;
      if (distance * gone > 0) kindAt[index]?.moved?.(body, dx * gone, dy * gone);
      if (share >= 1) break;

      if (obstacle) this.knocks.between(body, obstacle, touch);
      else this.meetEdge(body);
      seconds *= 1 - share;
      dx = body.holder === 0 ? body.vx * seconds : dx * (1 - share);
      dy = body.holder === 0 ? body.vy * seconds : dy * (1 - share);
      // What it struck has not moved off yet, so for the rest of this step it can only slide past.
      const into = body.flung && !obstacle ? 0 : Math.min(0, dx * touch.nx + dy * touch.ny);
      dx -= into * touch.nx;
      dy -= into * touch.ny;
    }
    grid.moved(index, body);
    return wasParted;
  }

  /** Pushes an overlap apart, the lighter thing further. */
  private part(body: Body, other: Body, otherAt: number): boolean {
    const { nx, ny, gap } = measure(body, other, 0, 0, this.trial);
    if (gap > -SLOP) return false;
    const give = giveOf(body, 0) + giveOf(other, 0);
    if (give === 0) return false;
    const depth = Math.min(-gap, FASTEST_PARTING);
    const own = (depth * giveOf(body, 0)) / give;
    body.x += nx * own;
    body.y += ny * own;
    other.x -= nx * (depth - own);
    other.y -= ny * (depth - own);
    other.awake = true;
    this.grid.moved(otherAt, other);
    return true;
  }

  private meetEdge(body: Body): void {
    const { nx, ny } = this.touch;
    const closing = Math.max(0, -(body.vx * nx + body.vy * ny));
    body.flung = closing > FLUNG_SPEED;
    if (body.flung) return;
    const kick = (1 + pairBounce(body.bounce, EDGE_BOUNCE, closing)) * closing;
    body.vx += kick * nx;
    body.vy += kick * ny;
    this.knocks.hear(body, closing / 2);
  }
}
