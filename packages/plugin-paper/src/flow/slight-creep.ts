import { cellInTile, PAGE_CELLS, TILE_COUNT } from '@splodge/kernel';
import type { Internals } from '../internals';
import { PROPERTY_COLUMNS, STIFFNESS } from '../kernels/constants';
import { ONE } from '../loads/load';
import { tilesDue } from './passes';

/** A change of depth shows from this much, and this share of the goop's stiffness more, since stiff goop is lumpy anyway. */
const SHOWS = ONE / 64;
const SHARE_OF_STIFFNESS = 1 / 8;
/** A slighter change is drawn within this many steps. */
const LONGEST_WAIT = 256;
/** Depths are remembered to this many fewer bits, in half the room. */
const ROUGHER = 6;

/** Most creep is far too slow to see from one frame to the next. This has a tile drawn once it adds up. None of it is state. */
export class SlightCreep {
  private readonly drawn = new Uint16Array(PAGE_CELLS);
  private readonly isOwed = new Uint8Array(TILE_COUNT);

  constructor(private readonly internals: Internals) {}

  /** Call it for a tile whose goop has crept. */
  note(tile: number): void {
    if (this.shows(tile)) this.draw(tile);
    else this.isOwed[tile] = 1;
  }

  /** Call it on every beat, even while the sheet sleeps. */
  step(beat: number): void {
    for (const tile of tilesDue(beat, LONGEST_WAIT)) if (this.isOwed[tile]) this.draw(tile);
  }

  private shows(tile: number): boolean {
    const { goop, goopMaterial } = this.internals.sheet;
    const { properties } = this.internals.context.scratch;
    const { drawn } = this;
    for (let n = 0, first = goop.tileStart(tile); n < 256; n++) {
      const cell = cellInTile(first, n);
      const change = Math.abs(goop.data[cell] - (drawn[cell] << ROUGHER));
      if (change < SHOWS) continue;
      const stiffness = properties[PROPERTY_COLUMNS * goopMaterial.data[cell] + STIFFNESS];
      if (change >= SHOWS + SHARE_OF_STIFFNESS * stiffness) return true;
    }
    return false;
  }

  private draw(tile: number): void {
    const { goop } = this.internals.sheet;
    for (let n = 0, first = goop.tileStart(tile); n < 256; n++)
      this.drawn[cellInTile(first, n)] = goop.data[cellInTile(first, n)] >> ROUGHER;
    this.isOwed[tile] = 0;
    goop.touch(tile);
  }
}
