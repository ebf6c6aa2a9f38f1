import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';

/** Cells along a block's side. Finer than a tile, so that a shader's reach adds only a thin border. */
const BLOCK = 4;
const ACROSS = PAGE_WIDTH / BLOCK;
const DOWN = PAGE_HEIGHT / BLOCK;
/** A row has a bit for each block, from the highest bit of its first word. */
const ROW_WORDS = ACROSS / 32;

/** A mask of a word's bits from `place` to the end, counting from the highest. */
function bitsFrom(place: number): number {
  return place >= 32 ? 0 : (-1 >>> Math.max(0, place)) | 0;
}

/** The part of the page that needs shading again, as one bit for each block. */
export class DirtyRegion {
  private readonly words = new Int32Array(ROW_WORDS * DOWN);
  /** No row above this one holds anything. */
  private firstRow = DOWN;

  get isEmpty(): boolean {
    return this.firstRow === DOWN;
  }

  /** In cells. What lies off the page is left out. */
  add(left: number, top: number, right: number, bottom: number): void {
    const from = Math.floor(left / BLOCK);
    const to = Math.ceil(right / BLOCK);
    const firstRow = Math.max(0, Math.floor(top / BLOCK));
    const endRow = Math.min(DOWN, Math.ceil(bottom / BLOCK));
    for (let word = 0; word < ROW_WORDS && firstRow < endRow; word++) {
      const bits = bitsFrom(from - 32 * word) & ~bitsFrom(to - 32 * word);
      if (bits === 0) continue;
      for (let row = firstRow; row < endRow; row++) this.words[row * ROW_WORDS + word] |= bits;
      this.firstRow = Math.min(this.firstRow, firstRow);
    }
  }

  addAll(): void {
    this.words.fill(-1);
    this.firstRow = 0;
  }

  addRects(rects: readonly number[]): void {
    for (let i = 0; i < rects.length; i += 4)
      this.add(rects[i], rects[i + 1], rects[i + 2], rects[i + 3]);
  }

  /**
   * Takes out about `area` cells² from the top, or all of it, and appends them to `rects` as left,
   * top, right and bottom. No two overlap.
   */
  takeInto(rects: number[], area: number = Number.POSITIVE_INFINITY): number[] {
    for (let taken = 0; this.firstRow < DOWN; ) {
      const row = this.firstRow;
      let start = this.find(row, 0, true);
      if (start < ACROSS && taken >= area) break;
      // Identical rows are merged into taller rectangles, up to the area that is left.
      const most = Math.min(DOWN, row + (area - taken) / (BLOCK * PAGE_WIDTH));
      let endRow = row + 1;
      while (endRow < most && this.areRowsEqual(row, endRow)) endRow++;
      while (start < ACROSS) {
        const end = this.find(row, start, false);
        rects.push(start * BLOCK, row * BLOCK, end * BLOCK, endRow * BLOCK);
        taken += (end - start) * (endRow - row) * BLOCK * BLOCK;
        start = this.find(row, end, true);
      }
      this.words.fill(0, row * ROW_WORDS, endRow * ROW_WORDS);
      this.firstRow = endRow;
    }
    return rects;
  }

  /** The first block of a row, from this one on, that is in the region or out of it. */
  private find(row: number, from: number, isIn: boolean): number {
    for (let word = from >> 5; word < ROW_WORDS; word++) {
      const bits =
        (this.words[row * ROW_WORDS + word] ^ (isIn ? 0 : -1)) & bitsFrom(from - 32 * word);
      if (bits !== 0) return 32 * word + Math.clz32(bits);
    }
    return ACROSS;
  }

  private areRowsEqual(row: number, other: number): boolean {
    const { words } = this;
    for (let word = 0; word < ROW_WORDS; word++)
      if (words[row * ROW_WORDS + word] !== words[other * ROW_WORDS + word]) return false;
    return true;
  }
}
