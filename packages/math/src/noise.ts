import { lerp, smoothstep } from './scalar';

/** `scramble` as a signed word, which the engine keeps in a register. */
function stir(word: number): number {
  const a = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const b = Math.imul(a ^ (a >>> 13), 0xc2b2ae35);
  return b ^ (b >>> 16);
}

/** Spreads every bit of a 32-bit word over all the others. */
export function scramble(word: number): number {
  return stir(word) >>> 0;
}

const GOLDEN = 0x9e3779b9;

/** A number from 0 up to 1 that depends only on three integers. */
export function speckle(x: number, y: number, seed: number): number {
  return scramble(scramble(scramble(seed + GOLDEN) + y) + x) / 0x100000000;
}

/** Smooth value noise from 0 to 1, with about one bump to the unit. */
export function noise(x: number, y: number, seed: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const across = smoothstep(x - left);
  // The four corners are `speckle`s, which share their first two rounds.
  const row = (stir((seed + GOLDEN) | 0) + (top | 0)) | 0;
  const above = (stir(row) + (left | 0)) | 0;
  const below = (stir((row + 1) | 0) + (left | 0)) | 0;
  const upper = lerp(stir(above) >>> 0, stir((above + 1) | 0) >>> 0, across);
  const lower = lerp(stir(below) >>> 0, stir((below + 1) | 0) >>> 0, across);
  return lerp(upper, lower, smoothstep(y - top)) / 0x100000000;
}
