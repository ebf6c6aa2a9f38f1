import { PAGE_WIDTH_BITS } from '@splodge/kernel';
import { scramble } from '@splodge/math';
import { f, tileOf } from './carry';
import * as K from './constants';
import type { Arrays } from './workspace';

function between(from: number, to: number, share: number): number {
  return f(from + f(f(to - from) * share));
}

/** One part of the wind at the `n`-th cell of the tile, blended from the four nearest samples in `params`. */
function windAt({ params }: Arrays, wind: number, n: number): number {
  const at = wind + 3 * (n >> 7) + ((n >> 3) & 1);
  const down = (((n >> 4) & 7) + 0.5) / 8;
  const left = between(params[at], params[at + 3], down);
  return between(left, between(params[at + 1], params[at + 4], down), ((n & 7) + 0.5) / 8);
}

/** Dust that is wet, or stuck in soft goop, oil or glue, stays. */
function isLoose({ amounts, bytes, properties }: Arrays, cell: number): boolean {
  const glues = properties[K.PROPERTY_COLUMNS * bytes[K.GOOP_MATERIAL][cell] + K.GLUES];
  if (glues > 0 && amounts[K.GOOP][cell] > 0) return false;
  const isDry = amounts[K.WATER][cell] === 0 && amounts[K.SOAKED][cell] <= K.CAPACITY / 4;
  return isDry && amounts[K.GOOP][cell] <= amounts[K.SET][cell] && amounts[K.FILM][cell] === 0;
}

/** Notes how much leaves a cell, and where it comes down; −1 is off the page. */
function lift(arrays: Arrays, cell: number, n: number, step: number): void {
  const { amounts, bytes, temp, properties } = arrays;
  temp[n] = 0;
  if (amounts[K.DUST][cell] === 0 || !isLoose(arrays, cell)) return;
  const x = windAt(arrays, K.WIND_X, n);
  const y = windAt(arrays, K.WIND_Y, n);
  const grit = properties[K.PROPERTY_COLUMNS * bytes[K.DUST_MATERIAL][cell] + K.GRAININESS];
  const excess = f(f(Math.sqrt(f(f(x * x) + f(y * y)))) - f(K.LIFTS_FROM * f(1 + grit)));
  if (excess <= 0) return;
  temp[n] = Math.ceil(Math.min(K.MOST_LIFTED * f(amounts[K.DUST][cell]), f(f(K.EROSION) * excess)));

  const lot = scramble(cell + Math.imul(step, K.STEP_APART));
  const hop = f((lot & 0xffff) * f(K.LONGEST_HOP / 0x10000));
  const veer = f((lot >> 16) * f(K.VEER / 0x8000));
  const toX = f((cell & (K.ROW - 1)) + 0.5 + f(hop * f(x - f(veer * y))));
  const toY = f((cell >> PAGE_WIDTH_BITS) + 0.5 + f(hop * f(y + f(veer * x))));
  const isOnPage = toX >= 0 && toY >= 0 && toX < K.ROW && toY < K.ROWS;
  temp[256 + n] = isOnPage ? Math.floor(toY) * K.ROW + Math.floor(toX) : -1;
}

/** All of a tile's dust is lifted before any lands, so none hops twice. */
export function blow(arrays: Arrays, first: number, step: number): number {
  const { active, temp } = arrays;
  const dust = arrays.amounts[K.DUST];
  const materials = arrays.bytes[K.DUST_MATERIAL];
  for (let n = 0; n < 256; n++) lift(arrays, first + (n >> 4) * K.ROW + (n & 15), n, step);

  let lost = 0;
  for (let n = 0; n < 256; n++) {
    const cell = first + (n >> 4) * K.ROW + (n & 15);
    const amount = temp[n];
    if (amount === 0) continue;
    const to = temp[256 + n] | 0;
    dust[cell] -= amount;
    active[tileOf(first)] = 1;
    if (to < 0) {
      lost += amount;
      continue;
    }
    if (amount > dust[to]) materials[to] = materials[cell];
    arrays.bytes[K.TRACES][to] |= arrays.bytes[K.TRACES][cell];
    dust[to] += amount;
    active[tileOf(to)] = 1;
  }
  return lost;
}
