import { DT } from '@splodge/kernel';
import type { Weather } from './api';
import { STIRRED } from './cells';
import { AGEING, HAS_MOVED } from './kernels/constants';
import { coarseOf } from './kernels/flow';
import { ONE, SLOT } from './load';
import type { Parts } from './parts';
import { cellIn, choosePass, isTurn, runAt, slotsWith, TILES, touchMoved } from './passes';

/** Setting is slow, so a tile is looked at once in this many steps. */
const SETTING_PERIOD = 32;
/** A skip lets goop slump for at most this many steps. */
const SKIP_STEPS = 120;

/** Goop and floating films: they creep until they come to rest, some goop sets, and some films dry away. */
export class Goop {
  constructor(private readonly parts: Parts) {}

  step(weather: Weather): void {
    const { context, sheet } = this.parts;
    this.creep(SLOT.goop, weather);
    this.creep(SLOT.film, weather);
    for (let tile = 0; tile < TILES; tile++) {
      const isAgeing = (sheet.goop.awake[tile] | sheet.film.awake[tile]) & AGEING;
      if (isAgeing && isTurn(context.clock.step, tile, SETTING_PERIOD)) {
        this.age(tile, SETTING_PERIOD * DT);
      }
    }
  }

  skip(seconds: number, weather: Weather): void {
    for (let left = Math.min(SKIP_STEPS, Math.floor(seconds / DT)); left > 0; left--) {
      this.creep(SLOT.goop, weather);
      this.creep(SLOT.film, weather);
    }
    for (let tile = 0; tile < TILES; tile++) this.age(tile, seconds);
  }

  /** For when something has changed that could set resting goop moving. */
  wakeAll(): void {
    const { kernels, layers } = this.parts;
    for (const slot of [SLOT.goop, SLOT.film]) {
      for (let tile = 0; slotsWith(this.parts, slot) && tile < TILES; tile++) {
        if (kernels.survey(slot, layers[slot].tileStart(tile))) layers[slot].awake[tile] = STIRRED;
      }
    }
  }

  private creep(slot: number, { slopeX, slopeY }: Weather): void {
    const { parts } = this;
    const layer = parts.layers[slot];
    const { active } = parts.context.scratch;
    if (!choosePass(layer.awake, active)) return;
    const slots = slotsWith(parts, slot);
    for (let tile = 0; tile < TILES; tile++) {
      const width = runAt(active, tile);
      if (width > 0) parts.kernels.creep(slot, slots, layer.tileStart(tile), width, slopeX, slopeY);
    }

    for (let tile = 0; tile < TILES; tile++) {
      if (!active[tile]) continue;
      // A tile's right and bottom edges count as its own, so a move there changes its neighbour too.
      const hasChanged =
        (active[tile] | (tile > 0 ? active[tile - 1] : 0) | (tile >= 32 ? active[tile - 32] : 0)) &
        HAS_MOVED;
      const found = hasChanged ? parts.kernels.survey(slot, layer.tileStart(tile)) : 0;
      if (found) touchMoved(parts, slot, slots, tile);
      layer.awake[tile] = found ? found | AGEING : layer.awake[tile] & AGEING;
    }
  }

  private age(tile: number, seconds: number): void {
    const { goop, film } = this.parts.sheet;
    if (goop.awake[tile] & AGEING) this.set(tile, seconds);
    if (film.awake[tile] & AGEING) this.dryFilm(tile, seconds);
  }

  /** A film thins at a steady depth a second. */
  private dryFilm(tile: number, seconds: number): void {
    const { cells, context, ledger, palette, sheet } = this.parts;
    const { film, filmMaterial } = sheet;
    const awake = film.awake[tile];
    const first = film.tileStart(tile);
    let isDone = true;
    for (let n = 0; n < 256; n++) {
      const cell = cellIn(first, n);
      const driesIn = film.data[cell] > 0 ? palette.at(filmMaterial.data[cell]).driesIn : undefined;
      if (driesIn === undefined) continue;
      const dried = Math.ceil((ONE * seconds * context.scratch.drying[coarseOf(cell)]) / driesIn);
      const amount = Math.min(film.data[cell], dried);
      cells.change(SLOT.film, cell, -amount);
      ledger.leave('drying', SLOT.film, amount);
      isDone &&= film.data[cell] === 0;
    }
    // Thinning sets nothing moving.
    film.awake[tile] = isDone ? awake & ~AGEING : awake;
  }

  /** Goop sets from the top down, at a steady depth a second, unless it is under water. */
  private set(tile: number, seconds: number): void {
    const { cells, context, palette, sheet } = this.parts;
    const first = sheet.goop.tileStart(tile);
    let isDone = true;
    for (let n = 0; n < 256; n++) {
      const cell = cellIn(first, n);
      const unset = sheet.goop.data[cell] - sheet.set.data[cell];
      const setsIn = unset > 0 ? palette.at(sheet.goopMaterial.data[cell]).setsIn : undefined;
      if (setsIn === undefined) continue;
      const drying = sheet.water.data[cell] > 0 ? 0 : context.scratch.drying[coarseOf(cell)];
      const amount = Math.min(unset, Math.ceil((ONE * seconds * drying) / setsIn));
      cells.change(SLOT.set, cell, amount);
      isDone &&= amount === unset;
    }
    if (isDone) sheet.goop.awake[tile] &= ~AGEING;
  }
}
