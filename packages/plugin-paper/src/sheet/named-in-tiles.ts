import { type Layer, PAGE_WIDTH, TILE, TILE_COUNT } from '@splodge/kernel';
import type { Materials } from '../api';
import { lowestBit } from '../kernels/carry';
import type { Material } from '../materials/material';
import { foursOf } from './fours';

/** A tile has a bit for each of the palette's 256 places. */
const WORDS = 8;

/**
 * Which materials a layer names in each tile. Many rules concern only a few materials, and ask this before they
 * read a tile's cells. It is not state: a tile is read again once it has been touched.
 */
export class NamedInTiles {
  private readonly fours: Int32Array;
  private readonly places = new Int32Array(WORDS * TILE_COUNT);
  /** The layer's `newest` and `revision` when each tile was last read. */
  private readonly versions = new Float64Array(TILE_COUNT);
  private readonly revisions = new Float64Array(TILE_COUNT).fill(-1);

  constructor(
    private readonly names: Layer<'u8'>,
    private readonly materials: Materials,
  ) {
    this.fours = foursOf(names);
  }

  /** A cell may keep a name after its matter has gone, so only `false` is certain. */
  mayHave(tile: number, test: (material: Material) => unknown): boolean {
    const { names, places } = this;
    // A tile may be written to twice within one version, which only the revision shows.
    if (names.stamps[tile] >= this.versions[tile] && names.revision !== this.revisions[tile])
      this.read(tile);
    for (let word = 0; word < WORDS; word++) {
      for (let rest = places[WORDS * tile + word]; rest !== 0; rest &= rest - 1)
        if (test(this.materials.at(32 * word + lowestBit(rest)))) return true;
    }
    return false;
  }

  private read(tile: number): void {
    const { fours, names, places } = this;
    const start = WORDS * tile;
    this.versions[tile] = names.newest;
    this.revisions[tile] = names.revision;
    for (let word = 0; word < WORDS; word++) places[start + word] = 0;
    const first = names.tileStart(tile);
    let last = 0;
    for (let row = first; row < first + TILE * PAGE_WIDTH; row += PAGE_WIDTH) {
      for (let at = row >> 2; at < (row + TILE) >> 2; at++) {
        if (fours[at] === last) continue;
        last = fours[at];
        for (let rest = last; rest !== 0; rest >>>= 8)
          places[start + ((rest & 255) >> 5)] |= 1 << (rest & 31);
      }
    }
  }
}
