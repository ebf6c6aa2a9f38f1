import { hypot, type Vec2 } from '@splodge/math';
import type { Paper } from '@splodge/plugin-paper';
import type { Body, BodyKind } from './body';
import { giveOf, pairBounce } from './bump';
import { EDGE_BOUNCE, FLUNG_SPEED, nudge, touchEdge } from './edge';
import { Grid } from './grid';
import type { Knocks } from './knocks';
import { isLeaning, isPropped, LEEWAY, leansOn } from './propping';
import type { Roster } from './roster';
import { createTouch, firstTouch, measure, reachOf, STILL, shareHeight, type Touch } from './touch';

/** After this many bumps in one step, a thing waits for the next. */
const MOST_BUMPS = 4;
/** Cells. Less overlap than this is left alone, so that touching things can sleep. */
const SLOP = 0.05;
/** Cells more that a thing puts up with after each push. Or a crowd with no room would jostle for ever. */
const RESIGNING = 0.005;
/** Cells a step. A thing that lands on another slides off it, and does not jump. */
const FASTEST_PARTING = 3;

/** Cells. In a crowd or on a tipped page many things shuffle at once, so more of each move is saved up. */
const STRIDES = {
  alone: { sliding: 1, rolling: 0 },
  together: { sliding: 2, rolling: 1.5 },
} as const;
/** Cells. A cloth goes over all that is beneath it at each move, so it saves up more. */
const MOPPING_STRIDE = 6;

/** What rolls prints in its own way, and what absorbs keeps it all. A nearly round thing slides only under a finger. */
function slides(body: Body, { rollsFrom, madeOf }: BodyKind): boolean {
  if (body.z > 0 || body.pull < 1 || madeOf?.absorbs) return false;
  return rollsFrom === undefined || body.holder !== 0;
}

/** What happened to a thing on its way. */
interface Passage {
  /** It was pushed out of an overlap. */
  wasParted: boolean;
  /** It ran into another thing, or the page's edge. */
  wasHeldUp: boolean;
}

/**
 * Moves things one at a time, each as far as the first thing in its way, so that none ever
 * passes through another, whatever its speed.
 */
export class Traffic {
  private readonly grid = new Grid();
  private step = 0;
  private turns = 1;

  constructor(
    private readonly roster: Roster,
    private readonly knocks: Knocks,
    private readonly paper: Paper | undefined,
  ) {}

  /** In a crowd, the paper hears of each thing's move only once in `turns` steps. */
  begin(step: number, turns: number): void {
    this.step = step;
    this.turns = turns;
    this.grid.update(this.roster.bodies);
  }

  isTurnOf(index: number): boolean {
    return (this.step + index) % this.turns === 0;
  }

  /** Moves the body at this place in the list by `wanted`, which takes `allowed` seconds. */
  move(index: number, body: Body, wanted: Readonly<Vec2>, allowed: number): Passage {
    const { grid } = this;
    let trial = createTouch();
    const passage = { wasParted: false, wasHeldUp: false };
    let move = wanted;
    let seconds = allowed;
    for (let bumps = 0; bumps < MOST_BUMPS; bumps++) {
      const isFree = body.holder === 0;
      let touch = isFree && !body.flung ? touchEdge(body, move) : undefined;
      let obstacle: Body | undefined;
      for (let n = 0, count = grid.near(index, body, move); n < count; n++) {
        const at = grid.found[n];
        const other = this.roster.bodies[at];
        if (!this.roster.kindAt[at] || !shareHeight(body, other)) continue;
        measure(body, other, trial);
        if (bumps === 0 && this.part(body, other, at, trial)) {
          passage.wasParted = true;
          measure(body, other, trial);
        }
        if (!firstTouch(body, other, move, trial) || (touch && trial.share >= touch.share))
          continue;
        touch = trial;
        trial = createTouch();
        obstacle = other;
      }

      const share = touch?.share ?? 1;
      this.advance(index, body, move.x * share, move.y * share, obstacle !== undefined);
      if (!touch || share >= 1) break;

      passage.wasHeldUp = true;
      if (obstacle) this.knocks.between(body, obstacle, touch);
      else this.meetEdge(body, touch);
      seconds *= 1 - share;
      const x = isFree ? body.vx * seconds : move.x * (1 - share);
      const y = isFree ? body.vy * seconds : move.y * (1 - share);
      // What it struck has not moved off yet, so for the rest of this step it can only slide past.
      const into = body.flung && !obstacle ? 0 : Math.min(0, x * touch.nx + y * touch.ny);
      move = { x: x - into * touch.nx, y: y - into * touch.ny };
    }
    grid.moved(index);
    return passage;
  }

  /** A thing has left this place, so whatever it propped up there may fall. */
  vacate(index: number, body: Body, { x, y }: Readonly<Vec2>): void {
    const place = { x, y, radius: reachOf(body) + LEEWAY, halfLength: 0, angle: 0 };
    for (let n = this.grid.near(index, place, STILL) - 1; n >= 0; n--) {
      const other = this.roster.bodies[this.grid.found[n]];
      if (isPropped(other)) other.stalled = 0;
    }
  }

  /** Deals the bump between two things, if they are touching. */
  meet(body: Body, other: Body): void {
    const touch = measure(body, other);
    if (touch.gap < SLOP) this.knocks.between(body, other, touch);
  }

  private advance(index: number, body: Body, x: number, y: number, bumps: boolean): void {
    body.x += x;
    body.y += y;
    const kind = this.roster.kindAt[index];
    if (!kind || (x === 0 && y === 0)) return;
    const dx = body.owedX + x;
    const dy = body.owedY + y;
    const isOwed = hypot(dx, dy) < this.strideOf(index, body, kind, bumps);
    body.owedX = isOwed ? dx : 0;
    body.owedY = isOwed ? dy : 0;
    if (isOwed || (dx === 0 && dy === 0)) return;
    if (slides(body, kind)) this.paper?.slide(body, dx, dy);
    kind.moved?.(body, dx, dy);
  }

  /** Cells. The paper hears of a thing's move only when it adds up to this. */
  private strideOf(index: number, body: Body, kind: BodyKind, bumps: boolean): number {
    const { isTipped } = this.roster;
    if (kind.madeOf?.absorbs) return MOPPING_STRIDE;
    // What it runs into feels how hard it presses, so it presses first.
    if (bumps && !isTipped) return 0;
    if (body.holder !== 0) return 0;
    const way = slides(body, kind) ? 'sliding' : 'rolling';
    // What it has yet to mark is still hidden under it. A wheel may be near its side.
    if (!this.isTurnOf(index) && (!bumps || isLeaning(body)))
      return way === 'rolling' ? body.radius / 2 : body.radius;
    return STRIDES[isTipped || this.turns > 1 ? 'together' : 'alone'][way];
  }

  /** Pushes an overlap apart, the lighter thing further. */
  private part(body: Body, other: Body, otherAt: number, { nx, ny, gap }: Touch): boolean {
    const excess = -gap - Math.min(body.squeezed, other.squeezed);
    if (excess < SLOP) return false;
    const isFirm = body.stalled > 0 && leansOn(body, other, 0);
    const give = giveOf(body, 0) + (isFirm ? 0 : giveOf(other, 0));
    if (give === 0) return false;
    const depth = Math.min(excess, FASTEST_PARTING);
    const own = (depth * giveOf(body, 0)) / give;
    nudge(body, nx * own, ny * own);
    nudge(other, -nx * (depth - own), -ny * (depth - own));
    body.squeezed += RESIGNING;
    other.squeezed += RESIGNING;
    other.awake ||= !isFirm;
    this.grid.moved(otherAt);
    return true;
  }

  private meetEdge(body: Body, { nx, ny }: Touch): void {
    const closing = Math.max(0, -(body.vx * nx + body.vy * ny));
    body.flung = closing > FLUNG_SPEED;
    if (body.flung) return;
    const kick = (1 + pairBounce(body.bounce, EDGE_BOUNCE, closing)) * closing;
    body.vx += kick * nx;
    body.vy += kick * ny;
    this.knocks.hear(body, closing / 2);
  }
}
