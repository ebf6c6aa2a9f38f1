import {
  cellInTile,
  DT,
  PAGE_HEIGHT,
  PAGE_WIDTH,
  TILE,
  TILE_COUNT,
  TILES_ACROSS,
} from '@splodge/kernel';
import type { Weather } from '../api';
import type { Internals } from '../internals';
import {
  ACROSS,
  AGEING,
  CALM,
  DOWN,
  DRIED,
  DRYING_SCALE,
  DRYING_TURNS,
  FLOW_X,
  FLOW_Y,
  HOLD_DRY,
  LEAN,
  MOVING,
  SETTLED,
  SLUGGISH,
  SOAK_PERIOD,
  SOAKED,
} from '../kernels/constants';
import { createLoad, PIGMENTS, SLOT } from '../loads/load';
import { stirUp } from '../sheet/cells';
import { foursOf } from '../sheet/fours';
import { carryNames } from './liquid-names';
import { choosePass, holdsAny, runAt, squareIn, stamp, touchMoved } from './passes';
import { beatOf, soaksOn } from './turns';

/** A skip dries the page in this many coarse turns. */
const SKIP_TURNS = 8;
/** Enough to dry the deepest puddle in those turns, and small enough that no sum overflows. */
const MOST_DRYING_SCALE = 20_000;

/** The depth that the page's edge holds back, as dry paper would, on a slope that runs off it. */
function brimOn(outward: number): number {
  return ((1.5 * HOLD_DRY) / (1 + LEAN * Math.max(0, outward))) | 0;
}

/** Standing water: it flows, drips off the edge, soaks in and dries. */
export class Water {
  private readonly drip = createLoad();
  private readonly names: Int32Array;
  private readonly running = new Uint8Array(TILE_COUNT);

  constructor(private readonly internals: Internals) {
    this.names = foursOf(internals.sheet.liquid);
  }

  soak(weather: Weather, beat: number): void {
    const { context, crowding, sheet } = this.internals;
    const turns = crowding.soakTurns;
    context.scratch.params[DRYING_SCALE] = 1;
    context.scratch.params[DRYING_TURNS] = turns * crowding.beatsAsOne;
    for (let first = 0; first < TILE_COUNT; first += TILES_ACROSS) {
      if (!soaksOn(beat, first, turns)) continue;
      for (let tile = first; tile < first + TILES_ACROSS; tile++)
        if (sheet.water.awake[tile] & MOVING) this.dripOffEdges(tile, weather);
      this.soakRow(first, false);
    }
  }

  skip(seconds: number): void {
    const { params } = this.internals.context.scratch;
    params[DRYING_TURNS] = 1;
    params[DRYING_SCALE] = Math.min(MOST_DRYING_SCALE, seconds / (SKIP_TURNS * SOAK_PERIOD * DT));
    for (let turn = 0; turn < SKIP_TURNS; turn++)
      for (let first = 0; first < TILE_COUNT; first += TILES_ACROSS) this.soakRow(first, true);
  }

  /**
   * Marks as `active` the tiles that flow in this beat. Water that runs, and the tiles round it, flow at every turn.
   * On a level page the rest is calm, and flows at every other.
   */
  choose({ slopeX, slopeY, pushX, pushY }: Weather): void {
    const { context, sheet } = this.internals;
    const { active } = context.scratch;
    const isLevel = slopeX === 0 && slopeY === 0;
    const { isCalmsTurn } = this;
    const isAny = choosePass(sheet.water.awake, active, isLevel && !isCalmsTurn ? SLUGGISH : 0);
    if (!isAny || !isLevel || !isCalmsTurn) return;
    choosePass(sheet.water.awake, this.running, SLUGGISH);
    for (let tile = 0; tile < TILE_COUNT; tile++) {
      if (!active[tile] || this.running[tile]) continue;
      active[tile] |= CALM;
      // The cockle's eddies, which feather a wet edge, must drift as far in half as many beats.
      for (let n = 0; n < 4; n++) {
        pushX[squareIn(tile, n)] *= 2;
        pushY[squareIn(tile, n)] *= 2;
      }
    }
  }

  /** Both steps of a beat, for the tiles that are `active`: across, and then down. */
  flow(): void {
    // Flowing down reads the row below, so flowing across keeps one row ahead, and both find it cached.
    for (let first = 0; first <= TILE_COUNT; first += TILES_ACROSS) {
      if (first < TILE_COUNT) this.flowRow(first, ACROSS);
      if (first === 0) continue;
      this.flowRow(first - TILES_ACROSS, DOWN);
      for (let tile = first - TILES_ACROSS; tile < first; tile++) this.afterFlowing(tile);
    }
  }

  private get isCalmsTurn(): boolean {
    const { crowding } = this.internals;
    return beatOf(crowding.step) % (2 * crowding.flowTurns) === 0;
  }

  private flowRow(first: number, axis: number): void {
    const { context, kernels, sheet } = this.internals;
    for (let tile = first; tile < first + TILES_ACROSS; tile++) {
      const width = runAt(context.scratch.active, tile);
      if (width > 0) kernels.flow(sheet.water.tileStart(tile), width, axis);
    }
  }

  private afterFlowing(tile: number): void {
    const { internals } = this;
    const { water, film } = internals.sheet;
    const pass = internals.context.scratch.active[tile];
    if (!pass) return;
    const found = internals.kernels.survey(SLOT.water, water.tileStart(tile));
    if (found) internals.kernels.mingle(water.tileStart(tile));
    if (found && pass & CALM) internals.kernels.mingle(water.tileStart(tile));
    if (found || water.awake[tile] & MOVING) touchMoved(internals, SLOT.water, tile);
    if (this.isCalmsTurn) carryNames(internals.sheet, this.names, tile);
    internals.layers[FLOW_X].touch(tile);
    internals.layers[FLOW_Y].touch(tile);
    const pace = found && !internals.kernels.isRunning(water.tileStart(tile)) ? SLUGGISH : 0;
    water.awake[tile] = found ? found | AGEING | pace : water.awake[tile] & AGEING;
    if (found && holdsAny(internals, SLOT.film, tile)) stirUp(film, tile);
  }

  private soakRow(first: number, isSkip: boolean): void {
    const { kernels, ledger, sheet } = this.internals;
    const { water } = sheet;
    for (let tile = first; tile < first + TILES_ACROSS; tile++) {
      const width = runAt(water.awake, tile);
      if (width > 0) ledger.leave('drying', SLOT.water, kernels.soak(water.tileStart(tile), width));
    }
    for (let tile = first; tile < first + TILES_ACROSS; tile++)
      if (water.awake[tile]) this.afterSoaking(tile, isSkip);
  }

  private afterSoaking(tile: number, isSkip: boolean): void {
    const { cells, context, kernels, layers, sheet } = this.internals;
    const isStill = !(sheet.water.awake[tile] & MOVING);
    // A moving tile is drawn again after its next turn of flow, which is soon enough.
    const isSeen = isStill || isSkip;
    touchMoved(this.internals, SLOT.water, tile, isSeen);
    stamp(layers[SOAKED], tile, isSeen);
    for (let k = 0; k < PIGMENTS.length; k++) {
      if (!((context.scratch.holds[tile] >> (SLOT.wash + k)) & 1)) continue;
      stamp(layers[SETTLED + k], tile, isSeen);
      stamp(layers[DRIED + k], tile, isSeen);
    }
    // A tile that still counts as moving stays awake for one more turn of flow, which zeroes its fluxes.
    const first = sheet.water.tileStart(tile);
    if (!isStill || kernels.survey(SOAKED, first)) return;
    sheet.water.awake[tile] = 0;
    for (let n = 0; n < 256; n++) cells.forgetIfClean(cellInTile(first, n));
  }

  private dripOffEdges(tile: number, { slopeX, slopeY }: Weather): void {
    const first = this.internals.sheet.water.tileStart(tile);
    const column = tile % TILES_ACROSS;
    if (column === 0) this.dripAlong(first, PAGE_WIDTH, brimOn(-slopeX));
    if (column === TILES_ACROSS - 1) this.dripAlong(first + TILE - 1, PAGE_WIDTH, brimOn(slopeX));
    if (tile < TILES_ACROSS) this.dripAlong(first, 1, brimOn(-slopeY));
    if (tile >= TILE_COUNT - TILES_ACROSS)
      this.dripAlong((PAGE_HEIGHT - 1) * PAGE_WIDTH + column * TILE, 1, brimOn(slopeY));
  }

  private dripAlong(first: number, stride: number, brim: number): void {
    const { doors, sheet, taking } = this.internals;
    for (let cell = first; cell < first + TILE * stride; cell += stride) {
      const depth = sheet.water.data[cell];
      if (depth <= brim) continue;
      taking.lift(cell, this.drip, SLOT.water, SLOT.goop, depth - brim);
      doors.discard(this.drip, 'edge');
    }
  }
}
