import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';

/** Cells across a band. Whatever is off the page is in the nearest band. */
const BAND = 16;
const BANDS = Math.max(PAGE_WIDTH, PAGE_HEIGHT) / BAND;
const NONE: readonly never[] = [];

function bandAt(place: number): number {
  return place > 0 ? Math.min(BANDS - 1, (place / BAND) | 0) : 0;
}

/**
 * Finds the items whose boxes may overlap another, in their own order. For each side of a box and each
 * band of the page, it has a row of bits: one for each item whose side is on the near side of that band.
 */
export class BoxIndex<Item> {
  private items: readonly Item[] = NONE;
  /** Words in a row. */
  private words = 0;
  private bits = new Int32Array(0);
  private readonly found: Item[] = [];

  /** Then call `add` for each of the first `count`, and then `finish`. */
  start(items: readonly Item[], count: number): void {
    this.items = items;
    this.words = (count + 31) >> 5;
    const length = 4 * BANDS * this.words;
    if (this.bits.length < length) this.bits = new Int32Array(length);
    else this.bits.fill(0, 0, length);
  }

  add(n: number, left: number, top: number, right: number, bottom: number): void {
    const { bits, words } = this;
    const word = n >> 5;
    const bit = 1 << n;
    bits[bandAt(left) * words + word] |= bit;
    bits[(BANDS + bandAt(top)) * words + word] |= bit;
    bits[(3 * BANDS - 1 - bandAt(right)) * words + word] |= bit;
    bits[(4 * BANDS - 1 - bandAt(bottom)) * words + word] |= bit;
  }

  finish(): void {
    const { bits, words } = this;
    for (let side = 0; side < 4; side++) {
      const end = (side + 1) * BANDS * words;
      for (let at = (side * BANDS + 1) * words; at < end; at++) bits[at] |= bits[at - words];
    }
  }

  /** It may give some that are up to a band further off. The list is reused. */
  near(x: number, y: number, reach: number): readonly Item[] {
    const { bits, words, items, found } = this;
    const lefts = bandAt(x + reach) * words;
    const tops = (BANDS + bandAt(y + reach)) * words;
    const rights = (3 * BANDS - 1 - bandAt(x - reach)) * words;
    const bottoms = (4 * BANDS - 1 - bandAt(y - reach)) * words;
    let count = 0;
    for (let word = 0; word < words; word++) {
      let rest =
        bits[lefts + word] & bits[tops + word] & bits[rights + word] & bits[bottoms + word];
      for (; rest !== 0; rest &= rest - 1)
        found[count++] = items[32 * word + 31 - Math.clz32(rest & -rest)];
    }
    if (count === 0) return NONE;
    while (found.length > count) found.pop();
    return found;
  }
}
