import { TILE, TILE_COUNT, TILES_ACROSS } from '@splodge/kernel';
import { clamp, exp, hypot } from '@splodge/math';
import { BEAT, MOVING, STIRRED } from '../kernels/constants';
import type { PaperContext } from '../state';

/** Steps in a tick, and the ticks that goop takes to settle: a little under a minute. */
const TICK = 14;
export const SETTLES_IN = 240;
/** The smallest flux that counts in goop that was just stirred, and how many times e-fold more once it has settled. */
const LEAST_CREEP = 24;
const GELLING = 5.5;
/** Goop that flows into a tile leaves it no more than this many ticks older than the tile that it came from. */
const LAG = 48;
/** The ticks that goop gets from a paw or a rolling ball. That is enough to close a print in honey. */
const NUDGED = 128;
/** Cells from a finger within which stirring is taken to be its work. */
const AT_HAND = 48;
/** On a slope as steep as this, goop stays as runny as with these ticks left, so that it runs all the way down. */
const TIPPED = { slope: 0.02, ticks: 140 };

/** LEAST_CREEP·e^(GELLING·age²), where age runs from 0 to 1. It hardly rises at first, while the eye follows the flow. */
const LEAST_CREEPS = Float32Array.from({ length: SETTLES_IN + 1 }, (_, left) => {
  const age = 1 - left / SETTLES_IN;
  return LEAST_CREEP * exp(GELLING * age * age);
});

/**
 * Goop that is left alone slowly gels, as ketchup does, and stirring makes it runny again. Without this
 * a wide pool, or two goops that touch, would go on creeping too slowly to see for a quarter of an hour.
 */
export class Settling {
  constructor(private readonly context: PaperContext) {}

  step(beat: number): void {
    if (beat % (TICK / BEAT) !== 0) return;
    const { settlesIn } = this.context.state;
    for (let tile = 0; tile < TILE_COUNT; tile++) if (settlesIn[tile] > 0) settlesIn[tile]--;
  }

  /** Tells the kernels the smallest flux that counts in each tile that is `active`. */
  prepare(awake: Uint8Array): void {
    const { settlesIn, slope } = this.context.state;
    const { active, leastCreeps } = this.context.scratch;
    const fewest = Math.abs(slope[0]) + Math.abs(slope[1]) > TIPPED.slope ? TIPPED.ticks : 0;
    for (let tile = 0; tile < TILE_COUNT; tile++) {
      if (!(awake[tile] & STIRRED)) continue;
      settlesIn[tile] = this.isAtHand(tile) ? SETTLES_IN : Math.max(NUDGED, settlesIn[tile]);
    }
    for (let tile = 0; tile < TILE_COUNT; tile++) {
      if (!active[tile]) continue;
      const column = tile % TILES_ACROSS;
      if (column > 0) this.follow(awake, tile, tile - 1);
      if (column < TILES_ACROSS - 1) this.follow(awake, tile, tile + 1);
      if (tile >= TILES_ACROSS) this.follow(awake, tile, tile - TILES_ACROSS);
      if (tile < TILE_COUNT - TILES_ACROSS) this.follow(awake, tile, tile + TILES_ACROSS);
      leastCreeps[tile] = LEAST_CREEPS[clamp(settlesIn[tile], fewest, SETTLES_IN)];
    }
  }

  private isAtHand(tile: number): boolean {
    const x = TILE * ((tile % TILES_ACROSS) + 0.5);
    const y = TILE * (Math.floor(tile / TILES_ACROSS) + 0.5);
    return this.context.clock.gestures.some((finger) => hypot(finger.x - x, finger.y - y) < AT_HAND);
  }

  /** A tile that was much stiffer than a moving neighbour would dam it, and the tiles would show. */
  private follow(awake: Uint8Array, tile: number, other: number): void {
    const { settlesIn } = this.context.state;
    if (awake[other] & MOVING) settlesIn[tile] = Math.max(settlesIn[tile], settlesIn[other] - LAG);
  }
}
