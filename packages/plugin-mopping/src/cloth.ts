import { clamp, cos, sin } from '@splodge/math';
import type { Body } from '@splodge/plugin-bodies';
import {
  CellIterator,
  CellList,
  createLoad,
  LOAD_SIZE,
  type Load,
  ONE,
  type Paper,
  SLOT,
  type Uptake,
  volumeOf,
} from '@splodge/plugin-paper';
import { COLUMNS, PATCHES, PER_PATCH, ROWS } from './figures';

/** Cells³ that a patch holds. Older matter makes way for more, so a cloth never stops working. */
const PATCH_HOLDS = 800;
/** Cells² over which a patch's load is seen. Tuned by eye. */
const STAIN_AREA = 120;
/** Cells³ of water that make a patch look half as dark as it can. */
const HALF_DAMP = 25;

/** Cells³. A patch dries as if it held this much more water, so that the last of it does go. */
const LAST_OF_IT = 30;

/** Goop comes away whole, skin and all, until this share of it has set. */
const DRY_FROM = 0.75;

const EVERYTHING: Uptake = { water: 1, goop: 1, dust: 1, colour: 1 };

const placeIn = (share: number, count: number): number =>
  clamp(Math.floor(((share + 1) * count) / 2), 0, count - 1);

/** What happens to the patches of a cloth, which are `PATCHES` loads in one array. */
export class Cloth {
  private readonly cells = new CellIterator();
  private readonly wet = new CellList();
  private readonly spare = createLoad();
  private readonly stains = new Float32Array(PER_PATCH * PATCHES);

  constructor(private readonly paper: Paper) {}

  /** With the cloth at (x, y), each patch takes a share of all that is wet or loose beneath it. */
  soak(
    { radius, halfLength, angle }: Body,
    x: number,
    y: number,
    loads: Load,
    share: number,
  ): void {
    const { cells, paper, wet } = this;
    const { sheet } = paper;
    // biome-ignore format: a list
    const [water, soaked, goop, set, film, dust] = [
      sheet.water.data, sheet.soaked.data, sheet.goop.data, sheet.set.data, sheet.film.data, sheet.dust.data,
    ];
    const [c, s] = [cos(angle), sin(angle)];
    wet.clear();
    cells.stroke(
      x - c * halfLength,
      y - s * halfLength,
      x + c * halfLength,
      y + s * halfLength,
      radius,
    );
    while (cells.next()) {
      const { cell } = cells;
      if (set[cell] > 0 && set[cell] < DRY_FROM * goop[cell]) paper.melt(cell, paper.depthAt(cell));
      // Most of what a cloth has lain on for a while is goop that has set, or clean damp paper.
      const isLoose = goop[cell] > set[cell] || (water[cell] | film[cell] | dust[cell]) !== 0;
      if (!isLoose && !(soaked[cell] > 0 && paper.dampPigmentAt(cell) > 0)) continue;
      const dx = cells.column + 0.5 - x;
      const dy = cells.row + 0.5 - y;
      const column = placeIn((dx * c + dy * s) / (radius + halfLength), COLUMNS);
      const row = placeIn((dy * c - dx * s) / radius, ROWS);
      wet.add(cell, share, (row * COLUMNS + column) * LOAD_SIZE);
    }
    paper.takeAll(wet, loads, EVERYTHING);
    for (let at = 0; at < loads.length; at += LOAD_SIZE) {
      const volume = volumeOf(loads, at);
      // Down to well under the limit, so that rounding never leaves more to do.
      if (volume > PATCH_HOLDS) paper.discard(loads, 'wrung', 1 - (0.9 * PATCH_HOLDS) / volume, at);
    }
  }

  /** A share of the water goes, and leaves its colour behind. */
  dry(loads: Load, share: number): void {
    for (let at = SLOT.water; at < loads.length; at += LOAD_SIZE) {
      if (loads[at] === 0) continue;
      const gone = Math.min(loads[at], Math.round(share * (loads[at] + LAST_OF_IT * ONE)));
      loads[at] -= gone;
      this.spare.fill(0)[SLOT.water] = gone;
      this.paper.discard(this.spare, 'drying');
    }
  }

  /** The extras of `STAINS`. The array is reused. */
  stainsOf(loads: Load): Float32Array {
    const { spare, stains } = this;
    for (let patch = 0; patch < PATCHES; patch++) {
      spare.set(loads.subarray(patch * LOAD_SIZE, (patch + 1) * LOAD_SIZE));
      const water = spare[SLOT.water] / ONE;
      // Water darkens cloth, where it would be pale blue on anything else.
      spare[SLOT.water] = 0;
      const colour = this.paper.colourOf(spare, STAIN_AREA);
      stains[PER_PATCH * patch] = colour & 0xffffff;
      stains[PER_PATCH * patch + 1] = (colour >>> 24) / 255;
      stains[PER_PATCH * patch + 2] = water / (water + HALF_DAMP);
    }
    return stains;
  }
}
