import { TILE_COUNT } from '@splodge/kernel';
import type { Internals } from '../internals';
import { tilesDue } from './turns';

/** A change that is too slight to show is drawn within this many steps. */
const LONGEST_WAIT = 256;

/** Most creep is far too slow to see from one frame to the next. This has a tile drawn once it adds up. None of it is state. */
export class SlightCreep {
  private readonly isOwed = new Uint8Array(TILE_COUNT);

  constructor(private readonly internals: Internals) {}

  /** Call it for a tile whose goop has crept. */
  note(tile: number): void {
    const { kernels, sheet } = this.internals;
    if (kernels.creepShows(sheet.goop.tileStart(tile))) this.draw(tile);
    else this.isOwed[tile] = 1;
  }

  /** Call it on every beat, even while the sheet sleeps. */
  step(beat: number): void {
    for (const tile of tilesDue(beat, LONGEST_WAIT)) if (this.isOwed[tile]) this.draw(tile);
  }

  private draw(tile: number): void {
    const { kernels, sheet } = this.internals;
    kernels.noteDrawn(sheet.goop.tileStart(tile));
    this.isOwed[tile] = 0;
    sheet.goop.touch(tile);
  }
}
