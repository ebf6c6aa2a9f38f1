import { cellInTile, DT, TILE_COUNT } from '@splodge/kernel';
import { lerp, speckle } from '@splodge/math';
import type { Internals } from '../internals';
import { createLoad, isEmpty, ONE, SLOT } from '../loads/load';
import { thirstOf } from '../stocks/absorbency';
import { spotInCell } from './spots';
import { HOLDS } from './store';
import { byteOf, colourOfCoat, coverOf, DYE_UNIT, roundedText } from './words';

/** Each wet tile is looked at once in this many steps. */
const PERIOD = 8;
/** Cells of water that wash at the full rate. The rate goes by the depth squared, so a brush's thin coat does little. */
const PUDDLE = 1;
/** The same on blotting paper, where the water runs through the fibres that hold the ink. */
const BLOT = 0.2;
/**
 * The share of each dye that a puddle frees in a second: the blue, the magenta and the yellow. They
 * differ, so each runs off with different water and a dark line splits into its colours. Tuned by eye.
 */
const RUNNING = [1.6, 0.4, 0.1];
/** So much of each dye, on a spot that is covered, has stained the paper and stays. */
const STAIN = 26;
/** Dye shows more strongly in water than it did in the fibres. */
const BRIGHTENING = 2;
/** The strength of the wash that a whole coat makes. */
const COAT_STRENGTH = 0.45;

/** Paint that `softens`: the cover that stays as a stain, the cells of water in which it starts to once dry, and how much faster it goes while wet. */
const PAINT = { stain: 150, from: 0.7, whileWet: 5, strength: 1.6 };

/** Water makes ink and paint run, and washes off a coat whose medium `washes`. */
export class Washing {
  private readonly load = createLoad();

  constructor(private readonly internals: Internals) {}

  step(): void {
    const { context, crowding, marks, sheet, stocks } = this.internals;
    if (marks.coats.newest + marks.inks.newest === 0) return;
    const puddle = lerp(PUDDLE, BLOT, thirstOf(stocks.present));
    const { step } = context.clock;
    for (let tile = step % PERIOD; tile < TILE_COUNT; tile += PERIOD) {
      if (!sheet.water.awake[tile]) continue;
      const period = PERIOD * crowding.turnsAt(tile);
      if (step % period !== tile % period) continue;
      const first = sheet.water.tileStart(tile);
      let holds = 0;
      for (const corner of [0, 15, 240, 255])
        holds |= marks.holds(spotInCell(cellInTile(first, corner), 0));
      if (!(holds & (HOLDS.ink | HOLDS.washable))) continue;
      for (let n = 0; n < 256; n++) {
        const cell = cellInTile(first, n);
        if (sheet.water.data[cell] > 0 && marks.hasMarksOn(cell)) this.wash(cell, puddle, period);
      }
    }
  }

  private wash(cell: number, puddle: number, steps: number): void {
    const { context, giving, marks, sheet } = this.internals;
    const depth = Math.min(1, sheet.water.data[cell] / (puddle * ONE));
    const seconds = depth * depth * steps * DT;
    // A drink leaves dry paint alone, so that milk on a painted page is still fit for a cat.
    const isDrink = sheet.liquid.data[cell] !== 0;
    const soaking = isDrink
      ? 0
      : Math.max(0, (Math.min(1, sheet.water.data[cell] / ONE) - PAINT.from) / (1 - PAINT.from));
    let mayHaveRun = false;
    for (let n = 0; n < 4; n++) {
      const spot = spotInCell(cell, n);
      if (marks.inks.data[spot] === 0 && !this.isLoose(spot, soaking)) continue;
      // Amounts are bytes, so a small change is made now and then, by chance.
      const chance = speckle(spot, context.clock.step, 0);
      this.runInk(spot, seconds, chance);
      this.washCoat(spot, seconds, chance);
      this.soften(spot, seconds, soaking, chance);
      mayHaveRun = true;
    }
    if (mayHaveRun && !isEmpty(this.load)) giving.give(cell, this.load, 1);
  }

  /** Whether water could take any of a spot's coat. Most paint under a wash is dry, and stays. */
  private isLoose(spot: number, soaking: number): boolean {
    const { marks, wetCoats } = this.internals;
    const medium = marks.mediumAt(spot);
    if (!medium) return false;
    return !!medium.washes || (!!medium.softens && (soaking > 0 || wetCoats.at(spot) > 0));
  }

  private runInk(spot: number, seconds: number, chance: number): void {
    const { ledger, marks } = this.internals;
    const word = marks.inks.data[spot];
    if (word === 0) return;
    let left = word;
    for (let k = 0; k < RUNNING.length; k++) {
      const loose = byteOf(word, k) - (STAIN * coverOf(word)) / 255;
      const freed = loose > 0 ? Math.floor(loose * Math.min(1, RUNNING[k] * seconds) + chance) : 0;
      this.load[SLOT.wash + k] += BRIGHTENING * DYE_UNIT * freed;
      ledger.enter('washing', SLOT.wash, BRIGHTENING * DYE_UNIT * freed);
      left -= freed << (8 * k);
    }
    marks.setInk(spot, left, 'washing');
  }

  private soften(spot: number, seconds: number, soaking: number, chance: number): void {
    const { doors, marks, wetCoats } = this.internals;
    const word = marks.coats.data[spot];
    const softens = marks.mediumAt(spot)?.softens;
    if (!softens || coverOf(word) <= PAINT.stain) return;
    const rate = softens * Math.max(soaking, PAINT.whileWet * wetCoats.at(spot));
    const freed = Math.min(coverOf(word) - PAINT.stain, Math.floor(255 * rate * seconds + chance));
    if (freed === 0) return;
    const strength = (PAINT.strength * freed) / (4 * 255);
    doors.makeColour(this.load, 'washing', roundedText(colourOfCoat(word)), strength);
    marks.thinCoat(spot, coverOf(word) - freed, 'washing');
  }

  private washCoat(spot: number, seconds: number, chance: number): void {
    const { doors, marks } = this.internals;
    const washes = marks.mediumAt(spot)?.washes;
    const word = marks.coats.data[spot];
    // Washing it off paint would take the paint too, since a spot has one coat.
    if (!washes || coverOf(word) === 255) return;
    // It goes at a steady rate, so that the last of it does go.
    const freed = Math.min(coverOf(word), Math.floor(255 * washes * seconds + chance));
    if (freed === 0) return;
    const strength = (COAT_STRENGTH * freed) / (4 * 255);
    doors.makeColour(this.load, 'washing', roundedText(colourOfCoat(word)), strength);
    marks.thinCoat(spot, coverOf(word) - freed, 'washing');
  }
}
