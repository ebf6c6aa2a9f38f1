import { cellInTile, DT, TILE_COUNT } from '@splodge/kernel';
import type { Internals } from '../internals';
import { AGEING, BEAT, MOVING } from '../kernels/constants';
import { coarseOf } from '../kernels/flow';
import { ONE, SLOT } from '../loads/load';
import { squareIn } from './passes';
import { tilesDue } from './turns';

/** A tile is looked at once in this many steps, or in the second if its goop is slow to set. */
export const SETTING_PERIOD = 32;
const SLOW_PERIOD = 512;
/** Seconds. Goop that takes longer than this to set right through is slow. */
const SLOW = 60;
/** Weather that dries this many times as fast as a room does is worth watching closely. */
const HASTY = 1.5;
/** The share of a tile's goop that must set before it looks any duller. */
const SHOWS = 1 / 16;
/** Steps after the last touch for which dulling is still worth a frame. */
const WATCHED = 75 / DT;

/**
 * Goop sets from the top down, at a steady depth a second, unless it is under water. A thick blob takes
 * a quarter of an hour, so a tile that is slow is marked in the layer `set` and lets the sheet sleep.
 */
export class Setting {
  /** These two only decide when the page is drawn, so they are not state. */
  private readonly unshown = new Float32Array(TILE_COUNT);
  private unwatchedFor = 0;

  constructor(private readonly internals: Internals) {}

  /** Whether the weather should be looked at on this beat, for `noticeHaste`. */
  needsWeather(beat: number): boolean {
    return beat % (SETTING_PERIOD / BEAT) === 0 && this.internals.sheet.set.isAwake;
  }

  /** The slow tiles' turns. Call it on every beat, even while the sheet sleeps. */
  step(beat: number): void {
    const { context, crowding, sheet } = this.internals;
    const { goop, set } = sheet;
    const { beatsAsOne } = crowding;
    this.unwatchedFor =
      context.clock.gestures.length > 0 ? 0 : this.unwatchedFor + beatsAsOne * BEAT;
    for (const tile of tilesDue(beat, SLOW_PERIOD)) {
      if (set.awake[tile] && !(goop.awake[tile] & AGEING))
        this.harden(tile, beatsAsOne * SLOW_PERIOD * DT, false);
      this.show(tile);
    }
  }

  /** A fan or the oven brings slow tiles back to ordinary turns. */
  noticeHaste(): void {
    const { goop, set } = this.internals.sheet;
    for (let tile = 0; tile < TILE_COUNT; tile++)
      if (set.awake[tile] && this.isHurried(tile)) goop.awake[tile] |= AGEING;
  }

  hurryAll(): void {
    const { goop, set } = this.internals.sheet;
    this.unwatchedFor = 0;
    for (let tile = 0; tile < TILE_COUNT; tile++) if (set.awake[tile]) goop.awake[tile] |= AGEING;
  }

  /** An ordinary turn, in the present weather. */
  turn(tile: number, seconds: number): void {
    const { goop, set } = this.internals.sheet;
    const share = this.harden(tile, seconds, true);
    const isSlow = share * SLOW < seconds;
    const mayWait = isSlow && !(goop.awake[tile] & MOVING) && !this.isHurried(tile);
    if (mayWait || !set.awake[tile]) goop.awake[tile] &= ~AGEING;
    this.show(tile, !isSlow);
  }

  private isHurried(tile: number): boolean {
    const { drying } = this.internals.context.scratch;
    for (let n = 0; n < 4; n++) if (drying[squareIn(tile, n)] > HASTY) return true;
    return false;
  }

  /** Returns what has set, as a share of the goop that had not set right through. */
  private harden(tile: number, seconds: number, hasWeather: boolean): number {
    const { context, palette, sheet } = this.internals;
    const { drying, holds } = context.scratch;
    const goop = sheet.goop.data;
    const set = sheet.set.data;
    const water = sheet.water.data;
    const materials = sheet.goopMaterial.data;
    const first = sheet.goop.tileStart(tile);
    const mayBeWet = sheet.water.awake[tile] !== 0;
    let isDone = true;
    let hardened = 0;
    let depth = 0;
    for (let n = 0; n < 256; n++) {
      const cell = cellInTile(first, n);
      const unset = goop[cell] - set[cell];
      const setsIn = unset > 0 ? palette.at(materials[cell]).setsIn : undefined;
      if (setsIn === undefined) continue;
      const pace = mayBeWet && water[cell] > 0 ? 0 : hasWeather ? drying[coarseOf(cell)] : 1;
      const amount = Math.min(unset, Math.ceil((ONE * seconds * pace) / setsIn));
      set[cell] += amount;
      hardened += amount;
      depth += goop[cell];
      isDone &&= amount === unset;
    }
    sheet.set.awake[tile] = isDone ? 0 : 1;
    if (hardened === 0) return 0;
    holds[tile] |= 1 << SLOT.set;
    sheet.set.touchUnseen(tile);
    this.unshown[tile] += isDone ? 1 : hardened / depth;
    return hardened / depth;
  }

  /** Slow dulling is not drawn on a page that has been left alone. It shows when she comes back. */
  private show(tile: number, isQuick = false): void {
    if (this.unshown[tile] < SHOWS || !(isQuick || this.unwatchedFor < WATCHED)) return;
    this.unshown[tile] = 0;
    this.internals.sheet.set.touch(tile);
  }
}
