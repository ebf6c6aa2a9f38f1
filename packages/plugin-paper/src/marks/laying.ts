import { clamp, lerp } from '@splodge/math';
import { toDisplay } from '../colour/pigment';
import type { Internals } from '../internals';
import { createLoad, ONE, PIGMENTS, SLOT } from '../loads/load';
import { thirstOf } from '../stocks/absorbency';
import { cellOfSpot, spotInCell } from './spots';
import {
  blend,
  byteOf,
  coatOf,
  colourOfCoat,
  coverOf,
  DYE,
  LINEAR,
  roundedText,
  wordOf,
} from './words';

/** Ink on ink adds this share of its dye and this much grey, until it is `DARKEST` times as strong. Tuned by eye. */
const OVERLAP = { share: 0.22, grey: 5, darkest: 1.4 };
/** Goop takes marks once this share of it has set. */
const FIRM = 0.75;
/** One of a cell's four spots recolours this share of its goop, so that a whole coat leaves none of the old colour. */
const RECOLOURED = 0.75;
/** Cells of water under a pen's line on blotting paper. */
const DRAWN = 0.7;

/** Puts coats and ink on the sheet, over whatever is there. */
export class Laying {
  private readonly load = createLoad();

  constructor(private readonly internals: Internals) {}

  coat(spot: number, medium: string, colour: number, share: number, door: string, stirs = 0): void {
    const { marks, wetCoats } = this.internals;
    const laid = clamp(share, 0, 1);
    if (!(laid > 0)) return;
    const cell = cellOfSpot(spot);
    const place = marks.media.placeOf(medium);
    const row = marks.media.at(place);
    const shown = wetCoats.meet(spot, colour, row, laid, stirs);
    if (shown === undefined) return;
    this.bury(cell);
    const was = marks.coats.data[spot];
    const kept = coverOf(was) * (1 - laid);
    const cover = 255 * laid + kept;
    if (cover < 0.5) return;
    const own = (255 * laid) / cover;
    // Only paint covers wholly. So a whole coat of something loose is known to have paint beneath.
    const most = (row.smudges || row.washes) && coverOf(was) < 255 ? 254 : 255;
    marks.setCoat(
      spot,
      coatOf(blend(colourOfCoat(was), shown, own), Math.min(most, Math.round(cover))),
      door,
    );
    if (own > 0.3) marks.setPlace(spot, place);
    marks.thinInk(spot, laid, door);
    this.recolourGoop(cell, shown, RECOLOURED * laid, door);
  }

  fill(cell: number, medium: string, colour: number, door: string): void {
    const { glaze, marks, wetCoats } = this.internals;
    const place = marks.media.placeOf(medium);
    const row = marks.media.at(place);
    glaze.bury(cell);
    marks.fill(cell, coatOf(colour, row.smudges || row.washes ? 254 : 255), place, door);
    wetCoats.fill(cell, row);
    this.recolourGoop(cell, colour, 1, door);
  }

  undercoat(spot: number, medium: string, colour: number, share: number, door: string): void {
    const { marks } = this.internals;
    const was = marks.coats.data[spot];
    const added = clamp(share, 0, 1) * (255 - coverOf(was));
    if (!(added >= 0.5)) return;
    const cover = coverOf(was) + added;
    marks.setCoat(
      spot,
      coatOf(blend(colourOfCoat(was), colour, added / cover), Math.round(cover)),
      door,
    );
    if (added > 0.7 * cover) marks.setPlace(spot, marks.media.placeOf(medium));
  }

  ink(spot: number, colour: number, share: number, door: string, before = 0): void {
    const { marks } = this.internals;
    const reached = clamp(before + share, 0, 1);
    if (!(share > 0)) return;
    const was = marks.inks.data[spot];
    // What this pass has itself laid is no overlap.
    const overlap = share * clamp((coverOf(was) / 255 - before - 0.3) / 0.6, 0, 1);
    const dye = (at: number): number => {
      const [had, full] = [byteOf(was, at), DYE[byteOf(colour, 2 - at)]];
      const darker = had + overlap * (OVERLAP.share * full + OVERLAP.grey);
      const darkest = OVERLAP.darkest * full + 2 * OVERLAP.grey;
      return Math.round(Math.min(255, Math.max(had, reached * full, Math.min(darker, darkest))));
    };
    const cover = Math.max(coverOf(was), Math.round(255 * reached));
    marks.setInk(spot, wordOf(dye(0), dye(1), dye(2), cover), door);
    this.recolourGoop(cellOfSpot(spot), colour, RECOLOURED * share, door);
    this.drawWater(cellOfSpot(spot), share, door);
  }

  /** Thirsty paper draws water out of a pen as well, and that makes the line bleed. */
  private drawWater(cell: number, share: number, door: string): void {
    const { doors, stocks, giving } = this.internals;
    const depth = DRAWN * share * thirstOf(stocks.present);
    if (depth === 0) return;
    doors.make(this.load, door, 'water', depth / 4);
    giving.give(cell, this.load, 1);
  }

  /** The wash that is on a cell goes beneath its coat. Any coat that it had tinted keeps that tint. */
  private bury(cell: number): void {
    const { glaze, marks } = this.internals;
    const tint = glaze.bury(cell);
    if (tint === 0xffffff) return;
    for (let n = 0; n < 4; n++) {
      const spot = spotInCell(cell, n);
      const word = marks.coats.data[spot];
      const shed = marks.mediumAt(spot)?.waxiness ?? 0;
      if (word === 0 || shed === 1) continue;
      const own = colourOfCoat(word);
      const tinted = toDisplay(
        [2, 1, 0].map((at) => LINEAR[byteOf(own, at)] * lerp(LINEAR[byteOf(tint, at)], 1, shed)),
      );
      marks.recolour(spot, tinted);
    }
  }

  /** Goop is drawn over marks. So a mark on goop that has set goes into the goop's own colour too. */
  private recolourGoop(cell: number, colour: number, share: number, door: string): void {
    const { cells, doors, sheet, giving } = this.internals;
    const depth = sheet.goop.data[cell];
    if (depth === 0 || sheet.set.data[cell] < FIRM * depth) return;
    for (let k = 0; k < PIGMENTS.length; k++)
      cells.remove(SLOT.tint + k, SLOT.tint, cell, share, door);
    doors.addMix(this.load, door, SLOT.tint, roundedText(colour), (share * depth) / ONE);
    giving.give(cell, this.load, 1);
  }
}
