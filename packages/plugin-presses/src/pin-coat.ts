import { cellIndex, PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { type Axle, crossCells, lerp, TAU } from '@splodge/math';
import type { LOAD_SIZE, Load, Paper, Uptake } from '@splodge/plugin-paper';
import { PIN_RADIUS, PIN_REACH } from './pin';

/** The paper may be missing, so its number is repeated here. The type keeps the two the same. */
const PATCH_SIZE: typeof LOAD_SIZE = 25;
/** The barrel has about one patch for each cell that it meets in a turn. */
const ALONG = 2 * PIN_REACH;
const AROUND = Math.round(TAU * PIN_RADIUS);
/** A patch lifts this, and leaves a share of all that it then has. Tuned so that a stripe shows for four turns. */
const UPTAKE: Uptake = { water: 1, goop: 1, dust: 0.8, colour: 0.6, depth: 0.8 };
const PRINT_SHARE = 0.4;

/** The picture of a coat is coarser than the coat: so many samples along the barrel and round it. */
export const SHOWN_ALONG = 36;
export const SHOWN_AROUND = 25;

/** Where a pin lies, how far it has turned in all, and what it carries. */
export interface Roller extends Axle {
  /** Whole turns and parts of one. It falls as the pin rolls backwards. */
  turns: number;
  /** A pin that has never been wet has no coat to save. */
  coat: Load | null;
}

/** How the patches of a pin's barrel trade paint with the paper. */
export class PinCoats {
  private readonly shown = new Float32Array(2 * SHOWN_ALONG * SHOWN_AROUND);
  private pin!: Roller;
  private turnsAfter = 0;

  constructor(private readonly paper: Paper) {}

  /** Call it before the pin is moved to `to`, where it will have made `turns`. */
  roll(pin: Roller, to: Axle, turns: number): void {
    this.pin = pin;
    this.turnsAfter = turns;
    crossCells(pin, to, PIN_REACH, PAGE_WIDTH, PAGE_HEIGHT, this.trade);
  }

  wipe({ coat }: Roller): void {
    for (let at = 0; coat && at < coat.length; at += PATCH_SIZE)
      this.paper.discard(coat, 'put-away', 1, at);
  }

  /** For each sample, 0xrrggbb and then a cover from 0 to 255. The array is reused. */
  coloursOf(coat: Load): Float32Array {
    for (let sample = 0; sample < SHOWN_ALONG * SHOWN_AROUND; sample++) {
      const along = Math.floor((Math.floor(sample / SHOWN_AROUND) * ALONG) / SHOWN_ALONG);
      const around = Math.floor(((sample % SHOWN_AROUND) * AROUND) / SHOWN_AROUND);
      const colour = this.paper.colourOf(coat, 1, (along * AROUND + around) * PATCH_SIZE);
      this.shown[2 * sample] = colour & 0xffffff;
      this.shown[2 * sample + 1] = colour >>> 24;
    }
    return this.shown;
  }

  private readonly trade = (column: number, row: number, across: number, share: number): void => {
    const { paper, pin } = this;
    const cell = cellIndex(column, row);
    const isWet = !paper.isBareAt(cell);
    if (isWet) pin.coat ??= new Int32Array(ALONG * AROUND * PATCH_SIZE);
    if (!pin.coat) return;
    const turns = lerp(pin.turns, this.turnsAfter, share);
    const around = Math.floor((turns - Math.floor(turns)) * AROUND) % AROUND;
    const along = Math.min(ALONG - 1, Math.floor(across + PIN_REACH));
    const at = (along * AROUND + around) * PATCH_SIZE;
    if (isWet) paper.take(cell, pin.coat, UPTAKE, at);
    paper.give(cell, pin.coat, PRINT_SHARE, at);
  };
}
