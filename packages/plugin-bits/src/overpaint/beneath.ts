import {
  type Contact,
  cellIndex,
  cellInTile,
  columnOf,
  type Layer,
  PAGE_HEIGHT,
  PAGE_WIDTH,
  rowOf,
  TILE,
  TILE_COUNT,
} from '@splodge/kernel';
import { hypot } from '@splodge/math';
import type { Paper } from '@splodge/plugin-paper';
import type { Bit, BitsState } from '../bit';

/** A sticker's picture and backing lie within this many of its radii. */
const REACH = 1.35;
/** A cell's word has a byte for each of its wash, goop and dust, and this flag. A byte b stands for (b/ROOT)². */
const LAID = 1 << 24;
const ROOT = 64;
/** What was wet beneath goes on moving about, so an amount must grow by this share to count as new. */
const SHIFTING = 0.35;
/** A spot's word has a digest of its coat, a flag for a coat that went on top, and a digest of its ink. */
const COAT = 0x7fff;
const ON_TOP = 0x8000;
/** A tile with a sticker on it counts down from the last press near it, to `IDLE`. */
const IDLE = 1;
const PRESSED = 20;
/** A tool marks before it presses, so a press looks this many cells further, and so many of its own strides. */
const AHEAD = { cells: 16, strides: 3 };

/** Sixteen bits that change when a coat or ink does. */
function digest(word: number): number {
  return Math.imul(word, 0x9e3779b1) >>> 16;
}

/**
 * Paint that is put on a sticker goes onto the paper, like any other. This remembers what lay under each
 * sticker as it was stuck down, and so can tell what has come since.
 */
export class Beneath {
  /** Steps since a press or a restore. It only saves work, so it is not state. */
  private quietFor = 0;
  /** For each tile, the marks' newest stamp when its coats were last taken in. Nor is this. */
  private readonly notedAt = new Uint32Array(TILE_COUNT);

  constructor(
    private readonly state: BitsState,
    private readonly paper: Paper,
    readonly cells: Layer<'u32'>,
    private readonly spots: Layer<'u32'>,
  ) {}

  /** Call it for a sticker that is lying still. If it is in a new place, it hides all that is there. A move of up to `slack` cells does not count. */
  lay(bit: Bit, slack: number): void {
    const { x, y, laid } = bit;
    if (laid && Math.abs(laid.x - x) + Math.abs(laid.y - y) <= slack) return;
    bit.laid = { x, y };
    const reach = REACH * bit.radius;
    for (
      let row = Math.max(0, Math.floor(y - reach));
      row < Math.min(PAGE_HEIGHT, y + reach);
      row++
    ) {
      const half = Math.sqrt(Math.max(0, reach * reach - (row + 0.5 - y) * (row + 0.5 - y)));
      for (
        let column = Math.max(0, Math.floor(x - half));
        column < Math.min(PAGE_WIDTH, x + half);
        column++
      )
        this.hide(cellIndex(column, row));
    }
  }

  /** A coat also changes when paint seeps under it, so it counts as new only if it changed near a press. */
  press({ x, y, radius, halfLength, sweptX, sweptY }: Contact): void {
    const { presses } = this.state;
    if (presses.length === 0) return;
    this.quietFor = 0;
    const { tilesAcross, tileCount } = this.cells;
    const reach = radius + halfLength + AHEAD.cells + AHEAD.strides * hypot(sweptX, sweptY);
    const first = (at: number): number => Math.max(0, Math.floor((at - reach) / TILE));
    for (let row = first(y); row < Math.min(tileCount / tilesAcross, (y + reach) / TILE); row++) {
      for (let column = first(x); column < Math.min(tilesAcross, (x + reach) / TILE); column++) {
        const tile = row * tilesAcross + column;
        if (presses[tile] === IDLE && !this.hasSticker(tile)) presses[tile] = 0;
        if (presses[tile] === IDLE) this.noteCoats(tile, 0);
        if (presses[tile] > 0) presses[tile] = PRESSED;
      }
    }
  }

  /** Stickers get pushed about, and leave many tiles behind them that no longer matter. */
  hasSticker(tile: number): boolean {
    if (!this.state.presses[tile]) return false;
    const first = this.cells.tileStart(tile);
    const [x, y] = [columnOf(first) + TILE / 2, rowOf(first) + TILE / 2];
    return this.state.bits.some(
      ({ laid, radius }) =>
        laid && Math.max(Math.abs(laid.x - x), Math.abs(laid.y - y)) < REACH * radius + TILE / 2,
    );
  }

  /** Call it after a restore. */
  forget(): void {
    this.quietFor = 0;
    this.notedAt.fill(0);
  }

  step(): void {
    const { presses } = this.state;
    // Every count runs out within so many steps of the last press.
    if (this.quietFor++ > PRESSED) return;
    for (let tile = 0; tile < presses.length; tile++)
      if (presses[tile] > IDLE && --presses[tile] === IDLE) this.noteCoats(tile, ON_TOP);
  }

  /** How much of this `amount` of wash (0), goop (1) or dust (2) a cell has gained. It is 0 where no sticker has lain. */
  gainOn(cell: number, sort: number, amount: number): number {
    const word = this.cells.data[cell];
    const root = (word >>> (8 * sort)) & 255;
    if (word === 0 || root === 255) return 0;
    return Math.max(0, amount - ((1 + SHIFTING) * root * root) / (ROOT * ROOT));
  }

  /** The share of a cell's `n`-th spot that a new coat covers. */
  newCoatOn(cell: number, n: number): number {
    const { marks } = this.paper;
    const spot = this.spotIn(cell, n);
    const [was, coat] = [this.spots.data[spot], marks.coatAt(spot)];
    const isPressed = this.state.presses[this.cells.tileOf(cell)] > IDLE;
    const isNew = was & ON_TOP || (isPressed && (digest(coat) ^ was) & COAT);
    return isNew && !marks.mediumAt(spot)?.seeps ? (coat >>> 24) / 255 : 0;
  }

  newInkOn(cell: number, n: number): number {
    const spot = this.spotIn(cell, n);
    const ink = this.paper.marks.inkAt(spot);
    return digest(ink) === this.spots.data[spot] >>> 16 ? 0 : (ink >>> 24) / 255;
  }

  private hide(cell: number): void {
    const { cells, state } = this;
    const { marks } = this.paper;
    let word = LAID;
    for (let sort = 0; sort < 3; sort++)
      word |= Math.min(255, Math.ceil(ROOT * Math.sqrt(this.amountOn(cell, sort)))) << (8 * sort);
    cells.data[cell] = word;
    const tile = cells.tileOf(cell);
    cells.touch(tile);
    if (state.presses.length === 0) state.presses = new Uint8Array(cells.tileCount);
    state.presses[tile] ||= IDLE;
    for (let n = 0; n < 4; n++) {
      const spot = this.spotIn(cell, n);
      this.setSpot(spot, (digest(marks.coatAt(spot)) & COAT) | (digest(marks.inkAt(spot)) << 16));
    }
  }

  /** Takes in the coats that have changed in a tile, and gives each this flag. */
  private noteCoats(tile: number, flag: number): void {
    if (!this.mayHaveNewCoats(tile)) return;
    for (let at = 0, first = this.cells.tileStart(tile); at < TILE * TILE; at++) {
      const cell = cellInTile(first, at);
      for (let n = 0; n < 4 && this.cells.data[cell] !== 0; n++) {
        const spot = this.spotIn(cell, n);
        const was = this.spots.data[spot];
        const now = digest(this.paper.marks.coatAt(spot)) & COAT;
        if (now !== (was & COAT)) this.setSpot(spot, (was & ~COAT) | now | flag);
      }
    }
  }

  /** Since the last time that this was asked of the tile. */
  private mayHaveNewCoats(tile: number): boolean {
    const { spots, notedAt } = this;
    const since = notedAt[tile];
    // Marks are kept by the spot, so four of their tiles make one of the paper's.
    const first = spots.tileOf(this.spotIn(this.cells.tileStart(tile), 0));
    const below = first + spots.tilesAcross;
    let latest = 0;
    notedAt[tile] = 1;
    for (const { stamps, newest } of this.paper.marks.layers) {
      latest = Math.max(latest, stamps[first], stamps[first + 1], stamps[below], stamps[below + 1]);
      notedAt[tile] = Math.max(notedAt[tile], newest);
    }
    return latest >= since;
  }

  private setSpot(spot: number, word: number): void {
    this.spots.data[spot] = word;
    this.spots.touch(this.spots.tileOf(spot));
  }

  private amountOn(cell: number, sort: number): number {
    const { paper } = this;
    if (sort === 0) return paper.washAt(cell);
    return sort === 1 ? paper.goopAt(cell) + paper.filmAt(cell) : paper.dustAt(cell);
  }

  private spotIn(cell: number, n: number): number {
    return (2 * rowOf(cell) + (n >> 1)) * this.spots.width + 2 * columnOf(cell) + (n & 1);
  }
}
