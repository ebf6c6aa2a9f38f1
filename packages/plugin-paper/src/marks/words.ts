// A spot's coat and its ink are each one word of four bytes, and the last byte is the share that is covered.
// A coat's other bytes are its red, green and blue. Ink's are the dyes that absorb those three.
import { exp, lerp, log } from '@splodge/math';
import { linearColourOf, type Mix, toDisplay, toLinear } from '../colour/pigment';
import { recipeFor } from '../colour/recipe';
import { ONE } from '../loads/load';

/** A dye lets exp(−byte/DYE_SCALE) of its light through. */
export const DYE_SCALE = 40;
/** What one step of a byte counts for in the ledger. A cell that is fully coated holds about one unit. */
export const COAT_UNIT: number = ONE / 1024;
export const DYE_UNIT: number = ONE / 512;

export function byteOf(word: number, at: number): number {
  return (word >>> (8 * at)) & 255;
}

export function wordOf(first: number, second: number, third: number, cover: number): number {
  return cover === 0 ? 0 : (first | (second << 8) | (third << 16) | (cover << 24)) >>> 0;
}

export function coverOf(word: number): number {
  return word >>> 24;
}

/** A coat's colour as 0xrrggbb. */
export function colourOfCoat(word: number): number {
  return (byteOf(word, 0) << 16) | (word & 0xff00) | byteOf(word, 2);
}

export function coatOf(colour: number, cover: number): number {
  return wordOf(byteOf(colour, 2), byteOf(colour, 1), byteOf(colour, 0), cover);
}

/** From one 0xrrggbb towards another, as two coats that each cover a share would look. */
export function blend(from: number, to: number, share: number): number {
  if (share === 1) return to & 0xffffff;
  let blended = 0;
  for (let at = 0; at < 3; at++)
    blended |= Math.round(lerp(byteOf(from, at), byteOf(to, at), share)) << (8 * at);
  return blended;
}

export function dyeIn(word: number): number {
  return byteOf(word, 0) + byteOf(word, 1) + byteOf(word, 2);
}

export function textOf(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}

/** Linear light for each level of a displayed channel. */
export const LINEAR: readonly number[] = Array.from(
  { length: 256 },
  (_, level) => toLinear(textOf(level))[2],
);
/** The dye that leaves each level of a displayed channel. Ink is never quite opaque. */
export const DYE: readonly number[] = LINEAR.map((light) =>
  Math.round(-DYE_SCALE * log(Math.max(light, 0.012))),
);

const light = [0.5, 0.5, 0.5];

/** The colour of ink where it covers, as 0xrrggbb. */
export function colourOfInk(word: number): number {
  const scale = -255 / (DYE_SCALE * Math.max(1, coverOf(word)));
  for (let at = 0; at < 3; at++) light[at] = exp(scale * byteOf(word, at));
  return toDisplay(light);
}

/** Each text is made once, when it is first asked for. */
const ROUNDED = new Array<string>(4096).fill('');

/** Coats vary from spot to spot. Rounding their colours keeps the recipes that are needed few. */
export function roundedText(colour: number): string {
  const coarse = colour & 0xf0f0f0;
  const index = ((coarse >> 12) & 0xf00) | ((coarse >> 8) & 0xf0) | ((coarse >> 4) & 0xf);
  ROUNDED[index] ||= textOf(coarse | (coarse >> 4));
  return ROUNDED[index];
}

export function recipeOfCoat(colour: number): Mix {
  return recipeFor(roundedText(colour));
}

/** Stirs a share of `other` into a colour, as pigment. */
export function stirred(colour: number, other: number, share: number): number {
  const [own, added] = [recipeOfCoat(colour), recipeOfCoat(other)];
  return toDisplay(linearColourOf(own.map((amount, k) => amount + share * (added[k] - amount))));
}
