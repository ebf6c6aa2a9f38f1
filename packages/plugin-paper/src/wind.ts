// What moving air does to the sheet: it pushes standing water, hurries drying and blows dust about.
import { isOnPage, PAGE_WIDTH, TILE } from '@splodge/kernel';
import { hypot, speckle, type Vec2 } from '@splodge/math';
import type { Air } from '@splodge/plugin-air';
import type { Weather } from './api';
import { CAPACITY, DUST_MATERIAL } from './kernels/constants';
import { ONE, SLOT } from './load';
import type { Parts } from './parts';
import { cellIn, isTurn, slotsWith, TILES } from './passes';

/** Cells/s. Slower air leaves water where it is, so that a passing hand spoils no wash. */
const RIPPLES_FROM = 25;
/** The slope that pushes as hard as each cell/s beyond that, and the most. Tuned so that a fan blows a blot into rays. */
const PUSH = 0.004;
const MOST_PUSH = 0.5;
/** Cells/s at which things dry twice as fast. */
const DRIES_TWICE = 50;

/** Cells/s at which the finest dust lifts. The grittiest takes twice that. */
const LIFTS_FROM = 30;
/** The depth that goes in a turn for each cell/s beyond that. Tuned so that a fan clears a dusting in a second. */
const EROSION = 0.0012 * ONE;
/** The most of a cell's dust that goes in a turn, so that on the whole it never outruns the wind. */
const MOST_LIFTED = 0.25;
/** The longest that a grain stays up in a turn, in seconds. */
const LONGEST_HOP = 0.25;
/** Tiles take turns like the squares of a chessboard, which halves the work. */
const DUST_PERIOD = 2;

export class Wind {
  private readonly here: Vec2 = { x: 0, y: 0 };
  /** What is leaving each cell of one tile, and where it comes down; −1 is off the page. */
  private readonly lifted = new Int32Array(TILE * TILE);
  private readonly landing = new Int32Array(TILE * TILE);

  constructor(
    private readonly parts: Parts,
    private readonly air: Air,
  ) {}

  addTo({ pushX, pushY, drying }: Weather): void {
    if (this.air.fastest === 0) return;
    for (let at = 0; at < drying.length; at++) {
      const { x, y } = this.air.windAt(8 * (at & 63) + 4, 8 * (at >> 6) + 4, this.here);
      const speed = hypot(x, y);
      drying[at] *= 1 + speed / DRIES_TWICE;
      if (speed <= RIPPLES_FROM) continue;
      const push = Math.min(MOST_PUSH, PUSH * (speed - RIPPLES_FROM)) / speed;
      pushX[at] += push * x;
      pushY[at] += push * y;
    }
  }

  blowDust(): void {
    const { context, kernels, sheet } = this.parts;
    if (this.air.fastest < LIFTS_FROM / 2 || !slotsWith(this.parts, SLOT.dust)) return;
    for (let tile = 0; tile < TILES; tile++) {
      if (!isTurn(context.clock.step, tile, DUST_PERIOD)) continue;
      const first = sheet.dust.tileStart(tile);
      const speed = this.air.speedAt(
        (first % PAGE_WIDTH) + TILE / 2,
        first / PAGE_WIDTH + TILE / 2,
      );
      if (speed < LIFTS_FROM / 2 || !kernels.survey(SLOT.dust, first)) continue;
      for (let n = 0; n < TILE * TILE; n++) this.lift(cellIn(first, n), n);
      for (let n = 0; n < TILE * TILE; n++) this.land(cellIn(first, n), n);
    }
  }

  /** Dust that is wet, or stuck in goop or oil, stays. */
  private lift(cell: number, n: number): void {
    const { context, palette, sheet } = this.parts;
    const depth = sheet.dust.data[cell];
    this.lifted[n] = 0;
    if (depth === 0 || sheet.water.data[cell] > 0 || sheet.soaked.data[cell] > CAPACITY / 4) return;
    if (sheet.goop.data[cell] > sheet.set.data[cell] || sheet.film.data[cell] > 0) return;

    const x = cell % PAGE_WIDTH;
    const y = (cell - x) / PAGE_WIDTH;
    const wind = this.air.windAt(x + 0.5, y + 0.5, this.here);
    const { graininess = 0 } = palette.at(sheet.dustMaterial.data[cell]);
    const excess = hypot(wind.x, wind.y) - LIFTS_FROM * (1 + graininess);
    if (excess <= 0) return;

    const { step } = context.clock;
    const hop = LONGEST_HOP * speckle(x, y, step);
    const veer = 0.6 * speckle(y, x, ~step) - 0.3;
    const toX = x + 0.5 + hop * (wind.x - veer * wind.y);
    const toY = y + 0.5 + hop * (wind.y + veer * wind.x);
    this.lifted[n] = Math.ceil(Math.min(MOST_LIFTED * depth, EROSION * excess));
    this.landing[n] = isOnPage(toX, toY) ? Math.floor(toY) * PAGE_WIDTH + Math.floor(toX) : -1;
  }

  private land(cell: number, n: number): void {
    const { cells, ledger, sheet } = this.parts;
    const amount = this.lifted[n];
    const to = this.landing[n];
    if (amount === 0) return;
    cells.change(SLOT.dust, cell, -amount);
    if (to < 0) {
      ledger.leave('edge', SLOT.dust, amount);
      return;
    }
    const { data: materials } = sheet.dustMaterial;
    if (amount > sheet.dust.data[to])
      cells.change(DUST_MATERIAL, to, materials[cell] - materials[to]);
    cells.change(SLOT.dust, to, amount);
  }
}
