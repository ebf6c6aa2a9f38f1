// What moving air does to the sheet: it pushes standing water, hurries drying and blows dust about.
import {
  cellIndex,
  columnOf,
  PAGE_WIDTH,
  rowOf,
  SQUARE,
  SQUARES_ACROSS,
  TILE,
  TILE_COUNT,
} from '@splodge/kernel';
import { hypot, type Vec2 } from '@splodge/math';
import type { Air } from '@splodge/plugin-air';
import type { Weather } from '../api';
import type { Internals } from '../internals';
import { DUST_PERIOD, LIFTS_FROM, WIND_X, WIND_Y } from '../kernels/constants';
import { ONE, SLOT } from '../loads/load';
import { squareIn, touchMoved } from './passes';
import { SETTING_PERIOD } from './setting';
import { isTurn, soaksOn, tilesDue } from './turns';

/** Cells/s. Slower air leaves water where it is, so that a passing hand spoils no wash. */
const RIPPLES_FROM = 25;
/** The slope that pushes as hard as each cell/s beyond that, and the most. Tuned so that a fan blows a blot into rays. */
const PUSH = 0.004;
const MOST_PUSH = 0.5;
/** Wind drags only on the surface, so water that is deeper than this is pushed less, as 1/depth. Tuned. */
const SHALLOW = 0.6 * ONE;
/** Cells/s at which things dry twice as fast. */
const DRIES_TWICE = 50;
const DUSTY = 1 << SLOT.dust;

/** The mean of four cells in a square of the coarse grid. */
function depthIn(water: Int32Array, square: number): number {
  const cell = cellIndex(
    SQUARE * (square % SQUARES_ACROSS) + 2,
    SQUARE * ((square / SQUARES_ACROSS) | 0) + 2,
  );
  const below = cell + 4 * PAGE_WIDTH;
  return (water[cell] + water[cell + 4] + water[below] + water[below + 4]) / 4;
}

export class Wind {
  private readonly here: Vec2 = { x: 0, y: 0 };

  constructor(
    private readonly internals: Internals,
    private readonly air: Air,
  ) {}

  /** Adds the wind's push on standing water, in the tiles that are marked. */
  push({ pushX, pushY }: Weather, tiles: Uint8Array): void {
    if (this.air.fastest <= RIPPLES_FROM / 2) return;
    const water = this.internals.sheet.water.data;
    for (let n = 0; n < 4 * TILE_COUNT; n++) {
      if (!tiles[n >> 2]) continue;
      const at = squareIn(n >> 2, n & 3);
      const { x, y } = this.air.windIn(at, this.here);
      const speed = hypot(x, y);
      if (speed <= RIPPLES_FROM) continue;
      const thinness = SHALLOW / Math.max(SHALLOW, depthIn(water, at));
      const push = (thinness * Math.min(MOST_PUSH, PUSH * (speed - RIPPLES_FROM))) / speed;
      pushX[at] += push * x;
      pushY[at] += push * y;
    }
  }

  /** Speeds up drying by the wind, in the tiles that soak or set on this beat, or in all that have anything to dry. */
  hurryDrying({ drying }: Weather, beat: number, isEverywhere: boolean): void {
    if (this.air.fastest === 0) return;
    const { water, goop, set, film } = this.internals.sheet;
    for (let tile = 0; tile < TILE_COUNT; tile++) {
      if (!(water.awake[tile] | goop.awake[tile] | set.awake[tile] | film.awake[tile])) continue;
      const soaks = water.awake[tile] && soaksOn(beat, tile, this.internals.crowding.soakTurns);
      if (!(isEverywhere || soaks || isTurn(beat, tile, SETTING_PERIOD))) continue;
      for (let n = 0; n < 4; n++) {
        const at = squareIn(tile, n);
        const { x, y } = this.air.windIn(at, this.here);
        drying[at] *= 1 + hypot(x, y) / DRIES_TWICE;
      }
    }
  }

  blowDust(beat: number): void {
    const { internals } = this;
    const { context, crowding, kernels, ledger, sheet } = internals;
    const { active, holds } = context.scratch;
    const { step } = context.clock;
    if (this.air.fastest < LIFTS_FROM / 2) return;
    active.fill(0);
    for (const tile of tilesDue(beat, crowding.dustTurns * DUST_PERIOD)) {
      if (!(holds[tile] & DUSTY || active[tile])) continue;
      const first = sheet.dust.tileStart(tile);
      if (this.setWindParams(first)) ledger.leave('edge', SLOT.dust, kernels.blow(first, step));
    }
    for (let tile = 0; tile < TILE_COUNT; tile++) {
      if (!active[tile]) continue;
      holds[tile] |= DUSTY;
      touchMoved(internals, SLOT.dust, tile);
      sheet.dust.awake[tile] = 1;
    }
  }

  /** Passes the wind over a tile to the kernels. Returns false if it is too slow to lift any dust. */
  private setWindParams(first: number): boolean {
    const { params } = this.internals.context.scratch;
    const left = columnOf(first);
    const top = rowOf(first);
    const middle = this.air.windAt(left + TILE / 2, top + TILE / 2, this.here);
    if (hypot(middle.x, middle.y) < LIFTS_FROM / 2) return false;
    let fastest = 0;
    for (let down = 0, n = 0; down <= TILE; down += TILE / 2) {
      for (let across = 0; across <= TILE; across += TILE / 2, n++) {
        const { x, y } = this.air.windAt(left + across, top + down, this.here);
        params[WIND_X + n] = x;
        params[WIND_Y + n] = y;
        fastest = Math.max(fastest, hypot(x, y));
      }
    }
    return fastest > LIFTS_FROM;
  }
}
