import { cellAt, isOnPage } from '@splodge/kernel';
import { type Quaternion, speckle, unrotate, type Vec3 } from '@splodge/math';
import type { Body } from '@splodge/plugin-bodies';
import {
  createLoad,
  isEmpty,
  LOAD_SIZE,
  type Load,
  type Paper,
  transfer,
  type Uptake,
  volumeOf,
} from '@splodge/plugin-paper';
import type { BallSort } from './balls';
import type { Coats } from './coats';
import { PATCHES, patchArea, patchAt } from './patches';

export interface BallData {
  /** From its own frame to the page's. */
  turn: Quaternion;
  /** The step of its last landing, and how far that squashed it, as a share of its radius. */
  landedAt: number;
  squash: number;
}
export type Ball = Body<BallData>;

/** The share of what it carries that a patch prints in one touch. Tuned so that a stripe shows for four turns. */
const PRINT_SHARE = 0.4;
/** Cells. The skin reaches this deep into paint. */
const REACH = 1;
/** A patch is full when it holds this many touches' worth. */
const TOUCHES_HELD = 1.5;

/** The skin of one sort of ball: how its patches trade paint with the paper. */
export class Skin {
  private readonly area: number;
  /** A small ball's patches are finer than cells, so it touches each cell at so many points across. */
  private readonly fineness: number;
  private readonly printShare: number;
  private readonly uptake: Uptake;
  private readonly lifted = createLoad();
  private readonly direction: Vec3 = { x: 0, y: 0, z: 0 };

  constructor(
    private readonly sort: BallSort,
    private readonly paper: Paper,
    private readonly coats: Coats,
  ) {
    this.area = patchArea(sort.radius);
    this.fineness = Math.ceil(1 / Math.sqrt(this.area));
    const points = this.fineness * this.fineness;
    const share = sort.takes / points;
    this.printShare = PRINT_SHARE / (points * this.area);
    this.uptake = { water: share, goop: share, dust: share, colour: share / 2, depth: REACH };
  }

  /**
   * Touches the paper within `radius` of (x, y), except what was already under the ball (dx, dy)
   * ago. So each point is touched once as the ball passes, whatever its speed.
   */
  touch(ball: Ball, x: number, y: number, radius: number, dx: number, dy: number): void {
    const { fineness } = this;
    const squared = radius * radius;
    const isLanding = dx === 0 && dy === 0;
    for (let row = Math.floor((y - radius) * fineness); row < (y + radius) * fineness; row++) {
      const v = (row + 0.5) / fineness - y;
      for (let col = Math.floor((x - radius) * fineness); col < (x + radius) * fineness; col++) {
        const u = (col + 0.5) / fineness - x;
        if (u * u + v * v > squared || !isOnPage(x + u, y + v)) continue;
        if (!isLanding && (u + dx) * (u + dx) + (v + dy) * (v + dy) <= squared) continue;
        const cell = cellAt(x + u, y + v);
        this.trade(ball, cell, this.patchOver(ball, u, v), speckle(col, row, ball.owner));
      }
    }
  }

  /** Adds all of a load to the patch in this direction from the ball's middle. */
  catch(ball: Ball, x: number, y: number, z: number, load: Load): void {
    this.add(ball, patchAt(unrotate(this.direction, ball.data.turn, x, y, z)), load);
  }

  /** The skin wraps onto the paper without stretching: a point d away lies d/R radians from the bottom. */
  private patchOver(ball: Ball, u: number, v: number): number {
    const angleSquared = (u * u + v * v) / (ball.radius * ball.radius);
    // θ / tan θ, by its series.
    const down = ball.radius * (1 - angleSquared / 3 - (angleSquared * angleSquared) / 45);
    return patchAt(unrotate(this.direction, ball.data.turn, u, v, -down));
  }

  private trade(ball: Ball, cell: number, patch: number, luck: number): void {
    const { paper, lifted, sort } = this;
    const { loads } = ball;
    const at = patch * LOAD_SIZE;
    const isFull = loads && volumeOf(loads, at) > TOUCHES_HELD * sort.takes * REACH * this.area;
    if (!isFull) paper.take(cell, lifted, this.uptake);
    if (loads && !isEmpty(loads, at)) {
      const grain = paper.grainAt(cell) + luck - 1;
      const share = this.printShare * Math.max(0, 1 + 2 * sort.fuzz * grain);
      paper.give(cell, loads, Math.min(1, share), at);
      this.coats.changed(loads, patch);
    }
    if (!isEmpty(lifted)) this.add(ball, patch, lifted);
  }

  private add(ball: Ball, patch: number, load: Load): void {
    // A ball that has never been wet has no skin to save.
    ball.loads ??= createLoad(PATCHES);
    transfer(load, ball.loads, 1, 0, patch * LOAD_SIZE);
    this.coats.changed(ball.loads, patch);
  }
}
