import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';

/** Cells along a block's side. Finer than a tile, so that a shader's reach adds only a thin border. */
const BLOCK = 4;
const ACROSS = PAGE_WIDTH / BLOCK;
const DOWN = PAGE_HEIGHT / BLOCK;

/** A part of the page. */
export class Region {
  private readonly blocks = new Uint8Array(ACROSS * DOWN);
  private count = 0;

  get isEmpty(): boolean {
    return this.count === 0;
  }

  /** In cells. What lies off the page is left out. */
  add(left: number, top: number, right: number, bottom: number): void {
    const from = Math.max(0, Math.floor(left / BLOCK));
    const to = Math.min(ACROSS, Math.ceil(right / BLOCK));
    const lastRow = Math.min(DOWN, Math.ceil(bottom / BLOCK));
    for (let row = Math.max(0, Math.floor(top / BLOCK)); row < lastRow; row++) {
      for (let at = row * ACROSS + from; at < row * ACROSS + to; at++) {
        this.count += 1 - this.blocks[at];
        this.blocks[at] = 1;
      }
    }
  }

  addAll(): void {
    this.count = this.blocks.fill(1).length;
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
    const { blocks } = this;
    const leave = Math.max(0, this.count - area / BLOCK ** 2);
    for (let start = 0; this.count > leave; ) {
      start = blocks.indexOf(1, start);
      const row = Math.floor(start / ACROSS);
      let end = start;
      while (end < (row + 1) * ACROSS && blocks[end]) end++;
      blocks.fill(0, start, end);
      this.count -= end - start;
      const left = (start - row * ACROSS) * BLOCK;
      rects.push(left, row * BLOCK, left + (end - start) * BLOCK, (row + 1) * BLOCK);
    }
    return rects;
  }
}
