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
import type { Paper } from '@splodge/plugin-paper';
import type { BitsState } from '../bit';
import { OVERPAINT } from '../figures';
import type { Beneath } from './beneath';

/** How much new wash, goop and dust hide all that they can of a sticker, and how much that is. Tuned by eye. */
const HIDES = [
  { at: 0.45, most: 0.8 },
  { at: 0.25, most: 1 },
  { at: 0.12, most: 1 },
];
/** A tile and the cells round it. */
const SIDE = TILE + 2;

/** For each cell, a byte for each of its four spots: how much of a sticker there is painted over. */
export function overpaintPicture(state: BitsState, paper: Paper, beneath: Beneath): Picture {
  const { cells } = beneath;
  const { wash, settled, dried, goop, film, dust } = paper.sheet;
  const own = [cells];
  const all = [cells, ...paper.marks.layers, ...wash, ...settled, ...dried, goop, film, dust];
  const bytes = new Uint8Array(4 * TILE * TILE);
  const gains = new Float32Array(SIDE * SIDE);

  /** Each spot blends the four cells that are nearest to it, so that no edge shows the grid. */
  const addMatter = (first: number, sort: number): void => {
    const { at: enough, most } = HIDES[sort];
    const [left, top] = [columnOf(first) - 0.5, rowOf(first) - 0.5];
    let any = 0;
    for (let at = 0; at < gains.length; at++) {
      gains[at] = beneath.gainOn(
        nearestCell(left + (at % SIDE), top + Math.floor(at / SIDE)),
        sort,
      );
      any += gains[at];
    }
    for (let byte = 0; any > 0 && byte < bytes.length; byte++) {
      const here = ((byte >> 6) + 1) * SIDE + ((byte >> 2) & 15) + 1;
      const across = byte & 1 ? 1 : -1;
      const down = byte & 2 ? SIDE : -SIDE;
      const sides = gains[here + across] + gains[here + down];
      const gain = (9 * gains[here] + 3 * sides + gains[here + across + down]) / 16;
      bytes[byte] = Math.max(bytes[byte], 255 * most * smoothstep(gain / enough));
    }
  };

  const addMarks = (first: number): void => {
    for (let byte = 0; byte < bytes.length; byte++) {
      const cell = cellInTile(first, byte >> 2);
      if (cells.data[cell] === 0) continue;
      // A thin coat lets the paper show, so the sticker gives way to it sooner than its cover would say.
      const coat = clamp(1.5 * beneath.newCoatOn(cell, byte & 3) - 0.2, 0, 1);
      bytes[byte] = 255 * Math.max(coat, beneath.newInkOn(cell, byte & 3));
    }
  };

  return {
    id: OVERPAINT,
    width: PAGE_WIDTH,
    height: PAGE_HEIGHT,
    planes: 1,
    format: 'rgba8',
    // A page that has had no sticker pays nothing.
    get follows() {
      return state.presses.length > 0 ? all : own;
    },
    isBlank: (tile) => !state.presses[tile],
    pack(tile) {
      bytes.fill(0);
      if (!state.presses[tile]) return bytes;
      const first = cells.tileStart(tile);
      addMarks(first);
      for (let sort = 0; sort < HIDES.length; sort++) addMatter(first, sort);
      return bytes;
    },
  };
}
