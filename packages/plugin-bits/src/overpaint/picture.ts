import {
  cellInTile,
  columnOf,
  nearestCell,
  PAGE_HEIGHT,
  PAGE_WIDTH,
  type Picture,
  rowOf,
  TILE,
} from '@splodge/kernel';
import { clamp, smoothstep } from '@splodge/math';
import type { ONE as PAPER_ONE, Paper } from '@splodge/plugin-paper';
import type { BitsState } from '../bit';
import { OVERPAINT } from '../figures';
import type { Beneath } from './beneath';

/** How much new wash, goop and dust hide all that they can of a sticker, and how much that is. Tuned by eye. */
const HIDES = [
  { at: 0.45, most: 0.8 },
  { at: 0.25, most: 1 },
  { at: 0.12, most: 1 },
];
/** The paper may be absent, so only the type of this is imported. */
const ONE: typeof PAPER_ONE = 65_536;
/** A tile and the cells round it. */
const SIDE = TILE + 2;
/** Four bytes of 255. */
const ALL_HIDDEN = -1;

/** For each cell, a byte for each of its four spots: how much of a sticker there is painted over. */
export function overpaintPicture(state: BitsState, paper: Paper, beneath: Beneath): Picture {
  const { cells } = beneath;
  const { wash, settled, dried, goop, film, dust } = paper.sheet;
  const own = [cells];
  const all = [cells, ...paper.marks.layers, ...wash, ...settled, ...dried, goop, film, dust];
  const words = new Int32Array(TILE * TILE);
  const bytes = new Uint8Array(words.buffer);
  /** As shares of what hides all that it can. */
  const gains = new Float64Array(SIDE * SIDE);

  /** The amounts that make up each of `HIDES`. */
  const sorts = [[...wash, ...settled, ...dried], [goop, film], [dust]];
  /** The cells that a sticker has lain on, among those of `gains`: their places there and on the page. */
  const [places, laid] = [new Int32Array(SIDE * SIDE), new Int32Array(SIDE * SIDE)];
  const sums = new Float64Array(SIDE * SIDE);

  /** Returns how many there are. */
  const listLaid = (first: number): number => {
    let count = 0;
    for (let y = 0; y < SIDE; y++) {
      const row = nearestCell(0, rowOf(first) + y - 1);
      for (let x = 0; x < SIDE; x++) {
        places[count] = y * SIDE + x;
        laid[count] = row + clamp(columnOf(first) + x - 1, 0, PAGE_WIDTH - 1);
        if (cells.data[laid[count]] !== 0) count++;
      }
    }
    return count;
  };

  /** Returns whether there are any. */
  const readGains = (count: number, sort: number): boolean => {
    sums.fill(0);
    const layers = sorts[sort];
    // Three layers at a time is several times quicker than a cell at a time.
    for (let at = 0; at < layers.length; at += 3) {
      const [a, b, c] = [layers[at].data, layers[at + 1]?.data, layers[at + 2]?.data];
      for (let n = 0; n < count; n++) {
        const cell = laid[n];
        sums[n] += a[cell] + (b ? b[cell] : 0) + (c ? c[cell] : 0);
      }
    }
    const enough = HIDES[sort].at;
    let any = 0;
    gains.fill(0);
    for (let n = 0; n < count; n++) {
      if (sums[n] === 0) continue;
      gains[places[n]] = beneath.gainOn(laid[n], sort, sums[n] / ONE) / enough;
      any += gains[places[n]];
    }
    return any > 0;
  };

  /** Each spot blends the four cells that are nearest to it, so that no edge shows the grid. */
  const addMatter = (most: number): void => {
    const hide = (at: number, sixteenths: number): void => {
      const level = (255 * most * smoothstep(sixteenths / 16)) | 0;
      if (level > bytes[at]) bytes[at] = level;
    };
    for (let n = 0; n < words.length; n++) {
      if (words[n] === ALL_HIDDEN) continue;
      for (let half = 0; half < 2; half++) {
        const here = ((n >> 4) + 1) * SIDE + (n & 15) + 1;
        const beyond = here + (2 * half - 1) * SIDE;
        const middle = 9 * gains[here] + 3 * gains[beyond];
        const left = middle + 3 * gains[here - 1] + gains[beyond - 1];
        const right = middle + 3 * gains[here + 1] + gains[beyond + 1];
        if (left + right === 0) continue;
        hide(4 * n + 2 * half, left);
        hide(4 * n + 2 * half + 1, right);
      }
    }
  };

  const isAllHidden = (): boolean => {
    for (let n = 0; n < words.length; n++) if (words[n] !== ALL_HIDDEN) return false;
    return true;
  };

  const addMarks = (first: number): void => {
    for (let n = 0; n < words.length; n++) {
      const cell = cellInTile(first, n);
      if (words[n] === ALL_HIDDEN || cells.data[cell] === 0 || !paper.marks.amountAt(cell))
        continue;
      for (let spot = 0; spot < 4; spot++) {
        // A thin coat lets the paper show, so the sticker gives way to it sooner than its cover would say.
        const coat = clamp(1.5 * beneath.newCoatOn(cell, spot) - 0.2, 0, 1);
        const level = 255 * Math.max(coat, beneath.newInkOn(cell, spot));
        if (level > bytes[4 * n + spot]) bytes[4 * n + spot] = level;
      }
    }
  };

  return {
    id: OVERPAINT,
    width: PAGE_WIDTH,
    height: PAGE_HEIGHT,
    planes: 1,
    format: 'rgba8',
    pace: 12,
    // A page that has had no sticker pays nothing.
    get follows() {
      return state.presses.length > 0 ? all : own;
    },
    isBlank: (tile) => !beneath.hasSticker(tile),
    pack(tile) {
      bytes.fill(0);
      if (!beneath.hasSticker(tile)) return bytes;
      const first = cells.tileStart(tile);
      const count = listLaid(first);
      // What hides most goes first, since a cell that is all hidden needs no more work.
      for (let sort = HIDES.length - 1; sort >= 0; sort--)
        if (!isAllHidden() && readGains(count, sort)) addMatter(HIDES[sort].most);
      addMarks(first);
      return bytes;
    },
  };
}
