import { cellIndex, TILE, TILE_COUNT, TILES_ACROSS } from '@splodge/kernel';
import { clamp, exp, hypot } from '@splodge/math';
import type { Sheet } from '../api';
import {
  BEAT,
  LEAST_CREEP,
  MOST_IGNORED,
  MOVING,
  PROPERTY_COLUMNS,
  SLIDES_BELOW,
  SLUGGISH,
  STIFFNESS,
  STIRRED,
} from '../kernels/constants';
import type { PaperContext } from '../state';
import type { Crowding } from './crowding';

/** Steps in a tick, and the ticks that goop takes to settle: forty seconds. */
const TICK = 10;
export const SETTLES_IN = 240;
/** How many times e-fold the smallest flux that counts rises, before its last steep climb. */
const GELLING = 2.8;
/** A tile is sluggish if its cells' changes in a beat add up to less than this many times that flux, or what stiff goop ignores. */
const BRISK = 256;
/**
 * The ticks that goop gets from a paw or a ball, and how many fewer a moving tile passes on to the next.
 * Any crease shows on a smooth pool, so that settles as one. Stiff goop is lumpy, and only wakes nearby.
 */
const LIMP = { nudged: 172, lag: 3 };
const STIFF = { nudged: 60, lag: 30 };
/** Nine cells of a tile, counted from its first. */
const SAMPLES = [2, 8, 13].flatMap((y) => [2, 8, 13].map((x) => cellIndex(x, y)));
/** Cells from a finger within which stirring is taken to be its work. */
const AT_HAND = 48;
/** On a tipped page, goop stays as runny as with these ticks left, so that it runs all the way down. */
const TIPPED_TICKS = 100;

/** LEAST_CREEP·e^(GELLING·age²)/(1 − age⁸), where age runs from 0 to 1. It hardly rises at first, while the eye follows the flow. */
const LEAST_CREEPS = Float32Array.from({ length: SETTLES_IN + 1 }, (_, left) => {
  const squared = (1 - left / SETTLES_IN) * (1 - left / SETTLES_IN);
  const fourth = squared * squared;
  return (LEAST_CREEP * exp(GELLING * squared)) / Math.max(1e-6, 1 - fourth * fourth);
});

/**
 * Goop that is left alone slowly gels, as ketchup does, and stirring makes it runny again. Without this
 * a wide pool, or two goops that touch, would go on creeping too slowly to see for a quarter of an hour.
 */
export class Settling {
  constructor(
    private readonly context: PaperContext,
    private readonly sheet: Sheet,
    private readonly crowding: Crowding,
  ) {}

  step(beat: number): void {
    if (beat % (TICK / BEAT) !== 0) return;
    const { settlesIn } = this.context.state;
    const ticks = this.crowding.beatsAsOne;
    for (let tile = 0; tile < TILE_COUNT; tile++)
      settlesIn[tile] -= Math.min(ticks, settlesIn[tile]);
  }

  /**
   * Makes each tile that is `STIRRED` runny again, and clears that flag. On a crowded page most stirring moves
   * nothing, so a tile that no finger is near must show that it is on the move before it stops being sluggish.
   */
  stir(awake: Uint8Array): void {
    const { settlesIn } = this.context.state;
    const { creepTurns, isTipped, isLeftAlone } = this.crowding;
    const mayWait = creepTurns > 1 && !isTipped;
    for (let tile = 0; tile < TILE_COUNT; tile++) {
      if (!(awake[tile] & STIRRED)) continue;
      const isAtHand = this.isAtHand(tile);
      awake[tile] &= mayWait && !isAtHand ? ~STIRRED : ~(STIRRED | SLUGGISH);
      if (isAtHand) settlesIn[tile] = SETTLES_IN;
      // A pool stirs itself on the crusts and powders that it runs into, and would never rest.
      else if (isLeftAlone) this.raise(tile, STIFF.nudged);
      else if (settlesIn[tile] < LIMP.nudged) this.raise(tile, this.sortOf(tile).nudged);
    }
  }

  /** Whether a finger has stirred a tile in the last ten seconds or so. */
  isFresh(tile: number): boolean {
    return this.context.state.settlesIn[tile] > LIMP.nudged;
  }

  /** Tells the kernels the smallest flux that counts in each tile that is `active`. `flags` has those whose turn it is. */
  prepare(flags: Uint8Array): void {
    const { settlesIn } = this.context.state;
    const { active, leastCreeps } = this.context.scratch;
    for (let tile = 0; tile < TILE_COUNT; tile++)
      if (flags[tile] & MOVING) this.passOn(tile, settlesIn[tile] - this.sortOf(tile).lag);
    const fewest = this.crowding.isTipped ? TIPPED_TICKS : 0;
    for (let tile = 0; tile < TILE_COUNT; tile++)
      if (active[tile])
        leastCreeps[tile] = LEAST_CREEPS[clamp(settlesIn[tile], fewest, SETTLES_IN)];
  }

  /** Whether a tile of the present pass, whose cells changed by so much in all, may sit out most beats. */
  isSluggish(tile: number, change: number): boolean {
    if (this.crowding.isTipped) return false;
    if (change < BRISK * this.context.scratch.leastCreeps[tile]) return true;
    return change < BRISK * MOST_IGNORED && !this.isLimp(tile);
  }

  private sortOf(tile: number): typeof LIMP {
    return this.isLimp(tile) ? LIMP : STIFF;
  }

  /** Whether nearly all of a tile's goop is of a sort that levels itself, going by a few cells. */
  private isLimp(tile: number): boolean {
    const { goop, goopMaterial } = this.sheet;
    const { properties } = this.context.scratch;
    let votes = 0;
    for (let n = 0, first = goop.tileStart(tile); n < SAMPLES.length; n++) {
      const cell = first + SAMPLES[n];
      if (goop.data[cell] === 0) continue;
      const stiffness = properties[PROPERTY_COLUMNS * goopMaterial.data[cell] + STIFFNESS];
      votes += stiffness < SLIDES_BELOW ? 1 : -3;
    }
    return votes >= 0;
  }

  private isAtHand(tile: number): boolean {
    const x = TILE * ((tile % TILES_ACROSS) + 0.5);
    const y = TILE * (Math.floor(tile / TILES_ACROSS) + 0.5);
    for (const finger of this.context.clock.gestures)
      if (hypot(finger.x - x, finger.y - y) < AT_HAND) return true;
    return false;
  }

  /** A tile that was much stiffer than a moving neighbour would dam it, and the tiles would show. */
  private passOn(tile: number, ticks: number): void {
    const column = tile % TILES_ACROSS;
    if (column > 0) this.raise(tile - 1, ticks);
    if (column < TILES_ACROSS - 1) this.raise(tile + 1, ticks);
    if (tile >= TILES_ACROSS) this.raise(tile - TILES_ACROSS, ticks);
    if (tile < TILE_COUNT - TILES_ACROSS) this.raise(tile + TILES_ACROSS, ticks);
  }

  private raise(tile: number, ticks: number): void {
    const { settlesIn } = this.context.state;
    if (settlesIn[tile] < ticks) settlesIn[tile] = ticks;
  }
}
