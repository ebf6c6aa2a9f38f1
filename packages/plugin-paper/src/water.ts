import { DT, PAGE_HEIGHT, PAGE_WIDTH, TILE } from '@splodge/kernel';
import type { Weather } from './api';
import { STIRRED } from './cells';
import {
  AGEING,
  DRIED,
  FLOW_X,
  FLOW_Y,
  HOLD_DRY,
  LEAN,
  MOVING,
  SETTLED,
  SOAK_PERIOD,
  SOAKED,
} from './kernels/constants';
import { createLoad, PIGMENTS, SLOT } from './load';
import type { Parts } from './parts';
import { choosePass, isTurn, runAt, slotsWith, TILES, TILES_ACROSS, touchMoved } from './passes';

/** A skip dries the page in this many coarse turns. */
const SKIP_TURNS = 8;
/** Enough to dry the deepest puddle in those turns, and small enough that no sum overflows. */
const MOST_HASTE = 20_000;

/** Standing water: it flows, drips off the edge, soaks in and dries. */
export class Water {
  private readonly drip = createLoad();

  constructor(private readonly parts: Parts) {}

  step(weather: Weather): void {
    const { sheet, context } = this.parts;
    this.flow(weather);
    for (let tile = 0; tile < TILES; tile++) {
      if (!sheet.water.awake[tile] || !isTurn(context.clock.step, tile, SOAK_PERIOD)) continue;
      if (sheet.water.awake[tile] & MOVING) this.dripOffEdges(tile, weather);
      this.soak(tile, 1);
    }
  }

  skip(seconds: number): void {
    const haste = Math.min(MOST_HASTE, seconds / (SKIP_TURNS * SOAK_PERIOD * DT));
    for (let turn = 0; turn < SKIP_TURNS; turn++) {
      for (let tile = 0; tile < TILES; tile++)
        if (this.parts.sheet.water.awake[tile]) this.soak(tile, haste);
    }
  }

  private flow({ slopeX, slopeY }: Weather): void {
    const { parts } = this;
    const { kernels, layers, sheet } = parts;
    const { water, film } = sheet;
    const { active } = parts.context.scratch;
    if (!choosePass(water.awake, active)) return;
    const slots = slotsWith(parts, SLOT.water);
    for (let tile = 0; tile < TILES; tile++) {
      const width = runAt(active, tile);
      if (width > 0) kernels.flow(slots, water.tileStart(tile), width, slopeX, slopeY);
    }

    const hasFilm = slotsWith(parts, SLOT.film) !== 0;
    for (let tile = 0; tile < TILES; tile++) {
      if (!active[tile]) continue;
      const first = water.tileStart(tile);
      const found = kernels.survey(SLOT.water, first);
      if (found || water.awake[tile] & MOVING) touchMoved(parts, SLOT.water, slots, tile);
      layers[FLOW_X].touch(tile);
      layers[FLOW_Y].touch(tile);
      water.awake[tile] = found ? found | AGEING : water.awake[tile] & AGEING;
      if (found && hasFilm && kernels.survey(SLOT.film, first)) film.awake[tile] = STIRRED;
    }
  }

  private soak(tile: number, haste: number): void {
    const { kernels, layers, ledger, sheet } = this.parts;
    const slots = slotsWith(this.parts, SLOT.water);
    const first = sheet.water.tileStart(tile);
    ledger.leave('drying', SLOT.water, kernels.soak(slots, first, haste));

    touchMoved(this.parts, SLOT.water, slots, tile);
    layers[SOAKED].touch(tile);
    for (let k = 0; k < PIGMENTS.length; k++) {
      if (!((slots >> (SLOT.wash + k)) & 1)) continue;
      layers[SETTLED + k].touch(tile);
      layers[DRIED + k].touch(tile);
    }
    // A tile that still counts as moving gets one more step of flow, which stills its fluxes.
    const isStill = !(sheet.water.awake[tile] & MOVING);
    if (isStill && !kernels.survey(SOAKED, first)) sheet.water.awake[tile] = 0;
  }

  private dripOffEdges(tile: number, { slopeX, slopeY }: Weather): void {
    const first = this.parts.sheet.water.tileStart(tile);
    const column = tile % TILES_ACROSS;
    if (column === 0) this.dripAlong(first, PAGE_WIDTH, -slopeX);
    if (column === TILES_ACROSS - 1) this.dripAlong(first + TILE - 1, PAGE_WIDTH, slopeX);
    if (tile < TILES_ACROSS) this.dripAlong(first, 1, -slopeY);
    if (tile >= TILES - TILES_ACROSS)
      this.dripAlong((PAGE_HEIGHT - 1) * PAGE_WIDTH + column * TILE, 1, slopeY);
  }

  /** The page's edge holds water back as dry paper does. */
  private dripAlong(first: number, stride: number, outward: number): void {
    const { cells, doors, sheet } = this.parts;
    const brim = (1.5 * HOLD_DRY) / (1 + LEAN * Math.max(0, outward));
    for (let cell = first; cell < first + TILE * stride; cell += stride) {
      const depth = sheet.water.data[cell];
      if (depth <= brim) continue;
      cells.lift(cell, this.drip, 0, SLOT.water, SLOT.goop, 1 - brim / depth);
      doors.discard(this.drip, 'edge');
    }
  }
}
