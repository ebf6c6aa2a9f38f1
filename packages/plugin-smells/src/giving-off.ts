import {
  type Context,
  DT,
  isOnPage,
  type Layer,
  SQUARE,
  SQUARE_COUNT,
  SQUARES_ACROSS,
  SQUARES_DOWN,
} from '@splodge/kernel';
import { hypot } from '@splodge/math';
import type { Gas } from '@splodge/plugin-air';
import type { Paper } from '@splodge/plugin-paper';
import type { Blend, Smells, Sources } from './api';
import { type LAYERS, type SCRATCH, SMELLS } from './layers';
import { bleachIn, findLying } from './lying';

/** Steps between two searches of the page. */
const PERIOD = 12;
/** A square with this much in it gives off half of what any square can. */
const HALF_SMELL = 0.3;
/** The share of the gap to its source's level that a square closes in a step: e-fold in a tenth of a second. */
const FILLING = DT / 0.1;
const SQUARES = SQUARE_COUNT;

/** amount/(amount + 0.3), so that no heap smells stronger than 1. */
function saturate(amount: number): number {
  return 1 - HALF_SMELL / (amount + HALF_SMELL);
}

function letOut(source: Layer<'f32'>, gas: Gas): void {
  for (let square = 0; square < SQUARES; square++) {
    const gap = source.data[square] - gas.layer.data[square];
    if (gap <= 0) continue;
    gas.add(
      (square % SQUARES_ACROSS) * SQUARE,
      Math.floor(square / SQUARES_ACROSS) * SQUARE,
      FILLING * gap,
    );
  }
}

/** Finds what smells a few times a second, and lets it into the air in every step. */
export class GivingOff implements Sources {
  private readonly sources: readonly Layer<'f32'>[];
  private readonly found: Float32Array;
  private isAnyFound = false;

  constructor(
    private readonly context: Context<object, typeof LAYERS, typeof SCRATCH>,
    private readonly paper: Paper,
    private readonly smells: Pick<Smells, 'gases' | 'hooks'>,
  ) {
    this.sources = SMELLS.map((smell) => context.layers[`${smell}-source`]);
    this.found = context.scratch.found;
  }

  step(): void {
    if (this.context.clock.step % PERIOD === 0) this.search();
    for (let at = 0; at < SMELLS.length; at++) {
      if (this.sources[at].awake[0]) letOut(this.sources[at], this.smells.gases[SMELLS[at]]);
    }
  }

  private search(): void {
    this.isAnyFound = findLying(this.paper, this.found);
    this.smells.hooks.sources.call(this);
    for (let at = 0; at < SMELLS.length; at++) {
      if (this.isAnyFound || this.sources[at].awake[0]) this.keep(at);
    }
    if (this.isAnyFound) this.found.fill(0);
  }

  /** A disc always reaches the square under its middle. One smaller than a square counts by its area. */
  add(x: number, y: number, radius: number, smell: Blend, strength = 1): void {
    if (!(strength > 0 && radius > 0 && isOnPage(x, y))) return;
    const cover = strength * Math.min(1, (Math.PI * radius * radius) / (SQUARE * SQUARE));
    const column = Math.floor(x / SQUARE);
    const row = Math.floor(y / SQUARE);
    const reach = Math.floor(radius / SQUARE);
    for (
      let down = Math.max(0, row - reach);
      down <= Math.min(SQUARES_DOWN - 1, row + reach);
      down++
    ) {
      const right = Math.min(SQUARES_ACROSS - 1, column + reach);
      for (let across = Math.max(0, column - reach); across <= right; across++) {
        if (hypot(across - column, down - row) * SQUARE > radius) continue;
        const first = (down * SQUARES_ACROSS + across) * SMELLS.length;
        for (let at = 0; at < SMELLS.length; at++)
          this.found[first + at] += cover * (smell[SMELLS[at]] ?? 0);
      }
    }
    this.isAnyFound = true;
  }

  /** Writes what was found of one smell into its source layer. */
  private keep(smell: number): void {
    const source = this.sources[smell];
    let isAny = false;
    for (let square = 0; square < SQUARES; square++) {
      const amount = this.found[square * SMELLS.length + smell];
      const level =
        amount > 0 ? Math.fround(saturate(amount) * (1 - bleachIn(this.paper, square))) : 0;
      isAny ||= level > 0;
      if (level === source.data[square]) continue;
      source.data[square] = level;
      source.touch(source.tileOf(square));
    }
    source.awake.fill(isAny ? 1 : 0);
  }
}
