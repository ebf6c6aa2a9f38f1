import { cellInTile, DT, TILE, TILE_COUNT, TILES_ACROSS } from '@splodge/kernel';
import type { Internals } from '../internals';
import { AGEING, BEAT, HAS_MOVED, MOVING, SLUGGISH, STIRRED } from '../kernels/constants';
import { coarseOf } from '../kernels/flow';
import { ONE, SLOT } from '../loads/load';
import { FULLY_AWAKE } from '../sheet/cells';
import { closeStillBorders } from './borders';
import { choosePass, holdsAny, runAt, touchMoved } from './passes';
import { SETTING_PERIOD, type Setting } from './setting';
import { Settling } from './settling';
import type { SlightCreep } from './slight-creep';
import { tilesDue } from './turns';

/** A skip lets goop slump for at most this many turns. */
const SKIP_TURNS = 60;
/** Goop that is `SLUGGISH` creeps on one in so many beats. */
const SLUGGISH_BEATS = 8;

/**
 * Sluggish tiles are too many to creep all at once, so the page is cut into bands that go one by one. The
 * cuts move by a row in each round. Anything quicker would pile up against them.
 */
function isInBand(turn: number, tile: number, bands: number): boolean {
  const shifted = (tile + TILES_ACROSS * Math.floor(turn / bands)) % TILE_COUNT;
  return Math.floor((shifted * bands) / TILE_COUNT) === turn % bands;
}

/** Wakes all goop and films, after a change such as a new slope that could make them flow again. */
export function wakeAllGoop(internals: Internals): void {
  const { goop, film } = internals.sheet;
  for (let tile = 0; tile < TILE_COUNT; tile++) {
    if (holdsAny(internals, SLOT.goop, tile)) goop.awake[tile] = FULLY_AWAKE;
    if (holdsAny(internals, SLOT.film, tile)) film.awake[tile] = FULLY_AWAKE;
  }
}

/** Goop and floating films: they creep until they come to rest, and age. */
export class Goop {
  private readonly settling: Settling;
  /** What `crept` said of each tile of the present pass. */
  private readonly changes = new Int32Array(TILE_COUNT);
  /** The `awake` bytes of the tiles whose turn it is to creep. */
  private readonly flags = new Uint8Array(TILE_COUNT);

  constructor(
    private readonly internals: Internals,
    private readonly setting: Setting,
    private readonly slight: SlightCreep,
  ) {
    this.settling = new Settling(internals.context, internals.sheet, internals.crowding);
  }

  /** Sets goop and dries films in the tiles whose turn falls on this beat. */
  age(beat: number): void {
    this.settling.step(beat);
    for (const tile of tilesDue(beat, SETTING_PERIOD)) {
      const turns = this.internals.crowding.turnsDue(beat, tile, SETTING_PERIOD);
      if (turns > 0) this.ageTile(tile, turns * SETTING_PERIOD * DT);
    }
  }

  skip(seconds: number): void {
    for (let left = Math.min(SKIP_TURNS, seconds / (BEAT * DT)); left >= 1; left--) {
      for (const slot of [SLOT.goop, SLOT.film]) {
        const { awake } = this.internals.layers[slot];
        this.settling.stir(awake);
        this.flags.set(awake);
        this.creep(slot);
      }
    }
    this.setting.hurryAll();
    for (let tile = 0; tile < TILE_COUNT; tile++) this.ageTile(tile, seconds);
  }

  /** Call it after work that only wears goop away. That may go on for minutes, and must not keep it runny. */
  ignoreWear(): void {
    const { awake } = this.internals.sheet.goop;
    for (let tile = 0; tile < TILE_COUNT; tile++) awake[tile] &= ~STIRRED;
  }

  /** One beat of goop or of films. */
  step(slot: number, beat: number): void {
    const { crowding, layers } = this.internals;
    const { flags, settling } = this;
    const { awake } = layers[slot];
    if (!layers[slot].isAwake) return;
    settling.stir(awake);
    let fresh = 0;
    for (let tile = 0; tile < TILE_COUNT; tile++) {
      if (awake[tile] & MOVING && settling.isFresh(tile))
        fresh += awake[tile] & SLUGGISH ? 1 / SLUGGISH_BEATS : 1;
    }
    // What she has just put down waits only if there is much of it, whatever else is creeping.
    const ofFresh = crowding.turnsAmong(fresh);
    const ofRest = Math.max(ofFresh, crowding.creepTurns);
    for (let tile = 0; tile < TILE_COUNT; tile++) {
      flags[tile] = 0;
      if (!(awake[tile] & MOVING)) continue;
      const turns = settling.isFresh(tile) ? ofFresh : ofRest;
      const isDue =
        awake[tile] & SLUGGISH
          ? beat % SLUGGISH_BEATS === 0 && isInBand(beat / SLUGGISH_BEATS, tile, turns)
          : beat % turns === 0;
      if (isDue) flags[tile] = awake[tile];
    }
    this.creep(slot);
  }

  /** Moves the tiles that have `flags`. */
  private creep(slot: number): void {
    const { internals, changes } = this;
    const { kernels } = internals;
    const layer = internals.layers[slot];
    const { active } = internals.context.scratch;
    closeStillBorders(internals, slot, this.flags);
    if (!choosePass(this.flags, active)) return;
    this.settling.prepare(this.flags);
    for (let tile = 0; tile < TILE_COUNT; tile++) {
      const width = runAt(active, tile);
      if (width === 0) continue;
      const moved = kernels.creep(slot, layer.tileStart(tile), width);
      for (let each = tile; each < tile + width / TILE; each++) {
        // On a page over 32 tiles wide, columns share a bit. That only stamps a still tile.
        if ((moved >> (each % TILES_ACROSS)) & 1) active[each] |= HAS_MOVED;
        changes[each] = kernels.crept(slot, layer.tileStart(each));
      }
    }

    for (let tile = 0; tile < TILE_COUNT; tile++) {
      if (!active[tile]) continue;
      // A tile's right and bottom edges count as its own, so a move there changes its neighbour too.
      const near =
        active[tile] |
        (tile > 0 ? active[tile - 1] : 0) |
        (tile >= TILES_ACROSS ? active[tile - TILES_ACROSS] : 0);
      if (near & HAS_MOVED) touchMoved(internals, slot, tile, slot !== SLOT.goop);
      if (near & HAS_MOVED && slot === SLOT.goop) this.slight.note(tile);
      // One that only served as a neighbour has still to have its own turn.
      const had = layer.awake[tile];
      const flags = (changes[tile] & 255) | (this.flags[tile] ? had & AGEING : had & ~SLUGGISH);
      // A film's edge moves far for little change of depth, so a sluggish tile would show in it, except in a crowd.
      const mayBeSluggish = slot === SLOT.goop || internals.crowding.creepTurns > 1;
      const isSluggish = mayBeSluggish && this.settling.isSluggish(tile, changes[tile] >> 8);
      layer.awake[tile] = flags & MOVING ? flags | AGEING | (isSluggish ? SLUGGISH : 0) : flags;
    }
  }

  private ageTile(tile: number, seconds: number): void {
    const { goop, film } = this.internals.sheet;
    if (goop.awake[tile] & AGEING) this.setting.turn(tile, seconds);
    if (film.awake[tile] & AGEING) this.dryFilm(tile, seconds);
  }

  /** A film thins at a steady depth a second. */
  private dryFilm(tile: number, seconds: number): void {
    const { cells, context, ledger, palette, sheet } = this.internals;
    const { film, filmMaterial } = sheet;
    const awake = film.awake[tile];
    const first = film.tileStart(tile);
    let isDone = true;
    for (let n = 0; n < 256; n++) {
      const cell = cellInTile(first, n);
      const driesIn = film.data[cell] > 0 ? palette.at(filmMaterial.data[cell]).driesIn : undefined;
      if (driesIn === undefined) continue;
      const dried = Math.ceil((ONE * seconds * context.scratch.drying[coarseOf(cell)]) / driesIn);
      const amount = Math.min(film.data[cell], dried);
      cells.change(SLOT.film, cell, -amount);
      ledger.leave('drying', SLOT.film, amount);
      isDone &&= film.data[cell] === 0;
    }
    // Drying must not wake the film's flow, so its earlier flags are put back.
    film.awake[tile] = isDone ? awake & ~AGEING : awake;
  }
}
