import { lerp, smoothstep } from './scalar';

/** Spreads every bit of a 32-bit word over all the others. */
export function scramble(word: number): number {
  const a = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const b = Math.imul(a ^ (a >>> 13), 0xc2b2ae35);
  return (b ^ (b >>> 16)) >>> 0;
}

/** A number from 0 up to 1 that depends only on three integers. */
export function speckle(x: number, y: number, seed: number): number {
  return scramble(scramble(scramble(seed + 0x9e3779b9) + y) + x) / 0x100000000;
}

/** Smooth value noise from 0 to 1, with about one bump to the unit. */
export function noise(x: number, y: number, seed: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const across = smoothstep(x - left);
  return lerp(
    lerp(speckle(left, top, seed), speckle(left + 1, top, seed), across),
    lerp(speckle(left, top + 1, seed), speckle(left + 1, top + 1, seed), across),
    smoothstep(y - top),
  );
}
