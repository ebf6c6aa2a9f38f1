import { type Layer, TILE_COUNT } from '@splodge/kernel';
import type { Sheet } from '../api';
import { MOVING, SLUGGISH } from '../kernels/constants';

/** It is counted in every step, so the `awake` bytes are read four to a word. This has a 1 in each. */
const ONES = 0x01010101;

function awakeWordsOf({ awake }: Layer): Int32Array {
  return new Int32Array(awake.buffer, awake.byteOffset, TILE_COUNT / 4);
}

/** A 1 in each byte that is not 0. */
function isSet(word: number): number {
  return ((((word & 0x7f7f7f7f) + 0x7f7f7f7f) | word) >>> 7) & ONES;
}

/** In each byte: 2 if the tile is moving, 1 if only sluggishly, and otherwise 0. */
function halvesOf(word: number): number {
  const moving = isSet(word & (MOVING * ONES));
  return 2 * moving - (moving & isSet(word & Math.imul(SLUGGISH, ONES)));
}

function sumOfBytes(word: number): number {
  return Math.imul(word, ONES) >>> 24;
}

/** How many of the sheet's tiles are at work. One that moves sluggishly counts as a half. */
export class Workload {
  /** These have goop, dust or solutes at work in them. Clean washes, however wide, do not count. */
  messy = 0;
  /** Those of them whose water moves, and the tiles whose goop or film does. */
  flowing = 0.5;
  creeping = 0.5;
  /** These have goop that has yet to rest or to set. */
  goopy = 0;
  private readonly words: readonly Int32Array[];

  constructor({ water, goop, set, film, dust }: Sheet) {
    this.words = [water, goop, set, film, dust].map(awakeWordsOf);
  }

  count(): this {
    const [water, goop, set, film, dust] = this.words;
    let [messy, flowing, creeping, goopy] = [0, 0, 0, 0];
    for (let at = 0; at < water.length; at++) {
      const isGoopy = isSet(goop[at] | set[at]);
      const isMessy = isSet(dust[at]) | (isSet(water[at]) & isGoopy);
      goopy += sumOfBytes(isGoopy);
      messy += sumOfBytes(isMessy);
      flowing += sumOfBytes(halvesOf(water[at]) & (3 * isMessy));
      creeping += sumOfBytes(halvesOf(goop[at]) + halvesOf(film[at]));
    }
    this.messy = messy;
    this.goopy = goopy;
    this.flowing = flowing / 2;
    this.creeping = creeping / 2;
    return this;
  }
}
