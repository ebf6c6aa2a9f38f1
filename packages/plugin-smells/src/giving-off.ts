import {
  type Context,
  isOnPage,
  type Layer,
  lullTurns,
  SQUARE,
  SQUARE_COUNT,
  SQUARES_ACROSS,
  SQUARES_DOWN,
} from '@splodge/kernel';
import { hypot } from '@splodge/math';
import type { Paper } from '@splodge/plugin-paper';
import type { Blend, Smells, Sources } from './api';
import { type LAYERS, type SCRATCH, SMELLS } from './layers';
import { Lying } from './lying';

/** The page is searched in so many bands, one in each so many steps. */
const BANDS = 8;
const PERIOD = 8;
const BAND_ROWS = SQUARES_DOWN / BANDS;
const ALL_BANDS = (1 << BANDS) - 1;
/** A square with this much in it gives off half of what any square can. */
const HALF_SMELL = 0.3;
/** A source that has changed by less than this share is left as it is, so that the air can rest. */
const UNNOTICED = 0.02;
/** The numbers of a disc: its square's column and row, its radius, and its amount of each smell. */
const DISC = 3 + SMELLS.length;

/** amount/(amount + 0.3), so that no heap smells stronger than 1. */
function saturate(amount: number): number {
  return 1 - HALF_SMELL / (amount + HALF_SMELL);
}

/**
 * Finds what smells once a second, or less often in a lull, and tells the air. All that it remembers from one search to
 * the next is only to save work: the same sheet and the same discs would give the same sources again.
 */
export class GivingOff implements Sources {
  private readonly sources: readonly Layer<'f32'>[];
  private readonly lying: Lying;
  private readonly discs: number[] = [];
  private length = 0;
  /** A bit for each band in which the discs may have changed. */
  private changed = ALL_BANDS;

  constructor(
    private readonly context: Context<object, typeof LAYERS, typeof SCRATCH>,
    paper: Paper,
    private readonly smells: Pick<Smells, 'gases' | 'hooks'>,
  ) {
    this.sources = SMELLS.map((smell) => context.layers[`${smell}-source`]);
    this.lying = new Lying(paper, context.scratch.lying);
    context.on(context.hooks.restored, () => {
      this.lying.forget();
      this.changed = ALL_BANDS;
    });
  }

  step(): void {
    const { step } = this.context.clock;
    const period = lullTurns(this.context.clock) * PERIOD;
    // Between the steps in which a crowded sheet does most.
    if (step % period !== PERIOD - 2) return;
    const before = this.length;
    this.length = 0;
    this.smells.hooks.sources.call(this);
    if (this.length !== before) this.changed = ALL_BANDS;
    const band = Math.floor(step / period) % BANDS;
    if (!(this.lying.refresh(band, BANDS) || this.changed & (1 << band))) return;
    this.changed &= ~(1 << band);
    const { found, lying } = this.context.scratch;
    const size = lying.length / BANDS;
    found.set(lying.subarray(band * size, (band + 1) * size), band * size);
    for (let at = 0; at < this.length; at += DISC) this.spreadDisc(at, band);
    for (let at = 0; at < SMELLS.length; at++) this.keep(at, band);
  }

  add(x: number, y: number, radius: number, smell: Blend, strength = 1): void {
    if (!(strength > 0 && radius > 0 && isOnPage(x, y))) return;
    // One that is smaller than a square counts by its area.
    const cover = strength * Math.min(1, (Math.PI * radius * radius) / (SQUARE * SQUARE));
    this.note(Math.floor(x / SQUARE));
    this.note(Math.floor(y / SQUARE));
    this.note(radius);
    for (let at = 0; at < SMELLS.length; at++) this.note(cover * (smell[SMELLS[at]] ?? 0));
  }

  private note(value: number): void {
    if (this.discs[this.length] !== value) this.changed = ALL_BANDS;
    this.discs[this.length++] = value;
  }

  /** Over one band. A disc always reaches the square under its middle. */
  private spreadDisc(start: number, band: number): void {
    const { discs } = this;
    const { found } = this.context.scratch;
    const [column, row, radius] = discs.slice(start, start + 3);
    const reach = Math.floor(radius / SQUARE);
    const right = Math.min(SQUARES_ACROSS - 1, column + reach);
    const bottom = Math.min((band + 1) * BAND_ROWS - 1, row + reach);
    for (let down = Math.max(band * BAND_ROWS, row - reach); down <= bottom; down++) {
      for (let across = Math.max(0, column - reach); across <= right; across++) {
        if (hypot(across - column, down - row) * SQUARE > radius) continue;
        const first = (down * SQUARES_ACROSS + across) * SMELLS.length;
        for (let at = 0; at < SMELLS.length; at++) found[first + at] += discs[start + 3 + at];
      }
    }
  }

  /** Writes what was found of one smell in a band into its source layer. */
  private keep(smell: number, band: number): void {
    const { found } = this.context.scratch;
    const { data } = this.sources[smell];
    const gas = this.smells.gases[SMELLS[smell]];
    const squares = SQUARE_COUNT / BANDS;
    for (let square = band * squares; square < (band + 1) * squares; square++) {
      const amount = found[square * SMELLS.length + smell];
      const level =
        amount > 0 ? Math.fround(saturate(amount) * (1 - this.lying.bleached[square])) : 0;
      if (Math.abs(level - data[square]) > UNNOTICED * level) gas.feed(square, level);
    }
  }
}
