import { linearColourOf, toDisplay } from '../colour/pigment';
import type { Internals } from '../internals';
import { tileOf } from '../kernels/carry';
import { DRIED, SETTLED } from '../kernels/constants';
import { ONE, PIGMENTS, SLOT } from '../loads/load';
import type { Stock } from '../stocks/stock';
import { SPOTS_ACROSS, spotInCell } from './spots';
import { HOLDS } from './store';
import { blend, byteOf, colourOfCoat, colourOfInk, coverOf } from './words';

const CLEAR = 0xffffff;
/** Goop this many cells deep hides half of what is beneath. */
const HALF_HIDDEN = 0.04;

function times(a: number, b: number): number {
  if (b === CLEAR) return a;
  let product = 0;
  for (let at = 0; at < 3; at++) product |= ((byteOf(a, at) * byteOf(b, at)) / 255) << (8 * at);
  return product;
}

/** Works out roughly what the sheet's shader shows, with no light, water, dust or printed lines. */
export class SpotColours {
  private readonly mix = PIGMENTS.map(() => 0);
  private readonly light = [0, 0, 0];
  /** The stock that was last seen, and its colour. */
  private stock: Stock | undefined;
  private plain = 0;

  constructor(private readonly internals: Internals) {}

  on(cell: number, out: Int32Array): void {
    const { cells, context, glaze, marks, stocks } = this.internals;
    const { words, starts } = cells;
    const { photo } = context.layers;
    const { mix } = this;
    const first = spotInCell(cell, 0);
    const held = context.scratch.holds[tileOf(cell)];
    for (let k = 0; k < mix.length; k++) {
      let amount = words[starts[DRIED + k] + cell];
      if ((held >> (SLOT.wash + k)) & 1)
        amount += words[starts[SLOT.wash + k] + cell] + words[starts[SETTLED + k] + cell];
      mix[k] = amount / ONE;
    }
    const wash = this.shown();
    const depth = words[starts[SLOT.goop] + cell];
    for (let k = 0; depth > 0 && k < mix.length; k++)
      mix[k] = words[starts[SLOT.tint + k] + cell] / depth;
    const goop = depth > 0 ? this.shown() : 0;
    const holds = marks.holds(first);
    const tint = holds & HOLDS.coat && wash !== CLEAR ? glaze.at(cell) : CLEAR;

    if (stocks.present !== this.stock) [this.stock, this.plain] = [stocks.present, stocks.colour];
    if (!(holds | depth | photo.awake[photo.tileOf(first)])) {
      out[0] = out[1] = out[2] = out[3] = times(this.plain, wash);
      return;
    }
    for (let n = 0, last = first; n < 4; n++) {
      const spot = first + (n >> 1) * SPOTS_ACROSS + (n & 1);
      const print = photo.data[spot];
      const coat = marks.coats.data[spot];
      const ink = marks.inks.data[spot];
      const isSame =
        coat === marks.coats.data[last] &&
        ink === marks.inks.data[last] &&
        print === photo.data[last];
      last = spot;
      if (n > 0 && isSame) {
        out[n] = out[n - 1];
        continue;
      }
      let colour = times(print ? blend(this.plain, print, coverOf(print) / 255) : this.plain, wash);
      if (coat) colour = blend(colour, times(colourOfCoat(coat), tint), coverOf(coat) / 255);
      if (ink) colour = times(colour, blend(CLEAR, colourOfInk(ink), coverOf(ink) / 255));
      out[n] = depth > 0 ? blend(colour, goop, depth / (depth + HALF_HIDDEN * ONE)) : colour;
    }
  }

  private shown(): number {
    const { mix } = this;
    return mix[0] + mix[1] + mix[2] + mix[3] === 0
      ? CLEAR
      : toDisplay(linearColourOf(mix, this.light));
  }
}
