import type { Vec2 } from '@splodge/math';
import type { Paper } from '@splodge/plugin-paper';
import type { Body, BodyKind } from './body';
import { giveOf, pairBounce } from './bump';
import { EDGE_BOUNCE, FLUNG_SPEED, mayMeetEdge, touchEdge } from './edge';
import { Grid } from './grid';
import type { Knocks } from './knocks';
import { MOST_BODIES, type Roster } from './roster';
import { copyTouch, createTouch, firstTouch, measure, NEVER, shareHeight } from './touch';

/** After this many bumps in one step, a thing waits for the next. */
const MOST_BUMPS = 4;
/** Cells. Less overlap than this is left alone, so that touching things can sleep. */
const SLOP = 0.05;
/** Cells more that a thing puts up with after each push. Or a crowd with no room would jostle for ever. */
const RESIGNING = 0.005;
/** Cells a step. A thing that lands on another slides off it, and does not jump. */
const FASTEST_PARTING = 3;

/** What rolls prints in its own way, and what absorbs keeps it all. A nearly round thing slides only under a finger. */
function slides(body: Body, { rollsFrom, madeOf }: BodyKind): boolean {
  if (body.z > 0 || body.pull < 1 || madeOf?.absorbs) return false;
  return rollsFrom === undefined || body.holder !== 0;
}

/**
 * Moves things one at a time, each as far as the first thing in its way, so that none ever
 * passes through another, whatever its speed.
 */
export class Traffic {
  private grid = new Grid(MOST_BODIES);
  private readonly touch = createTouch();
  private readonly trial = createTouch();
  private readonly leg: Vec2 = { x: 0, y: 0 };

  constructor(
    private readonly roster: Roster,
    private readonly knocks: Knocks,
    private readonly paper: Paper | undefined,
  ) {}

  begin(): void {
    const { bodies, kindAt } = this.roster;
    if (bodies.length > this.grid.found.length) this.grid = new Grid(bodies.length);
    this.grid.update(bodies, kindAt);
  }

  /** Moves the body at this place in the list, using up `move`, which takes `seconds`. Says whether it had to be parted from another. */
  move(index: number, body: Body, move: Vec2, seconds: number): boolean {
    const count = this.grid.near(index, body, move);
    let wasParted = false;
    if (count > 0 || mayMeetEdge(body, move))
      wasParted = this.bumpAlong(index, body, move, seconds, count);
    else this.advance(index, body, move);
    this.grid.moved(index, body);
    return wasParted;
  }

  /** Deals the bump between two things, if they are touching. */
  meet(body: Body, other: Body): void {
    if (measure(body, other, this.touch).gap < SLOP) this.knocks.between(body, other, this.touch);
  }

  private advance(index: number, body: Body, { x, y }: Readonly<Vec2>): void {
    body.x += x;
    body.y += y;
    const kind = this.roster.kindAt[index];
    if (!kind || (x === 0 && y === 0)) return;
    if (slides(body, kind)) this.paper?.slide(body, x, y);
    kind.moved?.(body, x, y);
  }

  /** The grid has just found `near` others. */
  private bumpAlong(index: number, body: Body, move: Vec2, allowed: number, near: number): boolean {
    const { grid, touch, trial, leg } = this;
    const { bodies } = this.roster;
    let seconds = allowed;
    let wasParted = false;

    for (let bumps = 0; bumps < MOST_BUMPS; bumps++) {
      touch.share = NEVER;
      if (body.holder === 0 && !body.flung && mayMeetEdge(body, move)) touchEdge(body, move, touch);
      let obstacle: Body | undefined;
      for (let n = (bumps === 0 ? near : grid.near(index, body, move)) - 1; n >= 0; n--) {
        const at = grid.found[n];
        const other = bodies[at];
        if (!shareHeight(body, other)) continue;
        if (bumps === 0 && this.part(body, other, at)) wasParted = true;
        if (firstTouch(body, other, move, trial).share >= touch.share) continue;
        copyTouch(trial, touch);
        obstacle = other;
      }

      const { share } = touch;
      leg.x = move.x * Math.min(share, 1);
      leg.y = move.y * Math.min(share, 1);
      this.advance(index, body, leg);
      if (share >= 1) break;

      if (obstacle) this.knocks.between(body, obstacle, touch);
      else this.meetEdge(body);
      seconds *= 1 - share;
      move.x = body.holder === 0 ? body.vx * seconds : move.x * (1 - share);
      move.y = body.holder === 0 ? body.vy * seconds : move.y * (1 - share);
      // What it struck has not moved off yet, so for the rest of this step it can only slide past.
      const into = body.flung && !obstacle ? 0 : Math.min(0, move.x * touch.nx + move.y * touch.ny);
      move.x -= into * touch.nx;
      move.y -= into * touch.ny;
    }
    return wasParted;
  }

  /** Pushes an overlap apart, the lighter thing further. */
  private part(body: Body, other: Body, otherAt: number): boolean {
    const { nx, ny, gap } = measure(body, other, this.trial);
    const excess = -gap - Math.min(body.squeezed, other.squeezed);
    if (excess < SLOP) return false;
    const give = giveOf(body, 0) + giveOf(other, 0);
    if (give === 0) return false;
    const depth = Math.min(excess, FASTEST_PARTING);
    const own = (depth * giveOf(body, 0)) / give;
    body.x += nx * own;
    body.y += ny * own;
    other.x -= nx * (depth - own);
    other.y -= ny * (depth - own);
    body.squeezed += RESIGNING;
    other.squeezed += RESIGNING;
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
