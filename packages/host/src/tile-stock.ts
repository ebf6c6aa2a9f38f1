import { type CopyTile, TILE } from '@splodge/kernel';
import { ARRAY_OVERHEAD } from './weigh';

/** Nearly every layer has four bytes to a cell. */
const TILE_BYTES = 4 * TILE * TILE;
/** Sixteen whole layers: a fully wet page, or a busy one twice over. */
const FULL = 16 * 768;
/** Tiles made in one slice: under a millisecond's worth. */
const SLICE = 384;

/**
 * Empty tiles, made between steps. Asking the engine for thousands of arrays at once is half of what
 * a snapshot costs, and unlike the copying it can be done beforehand.
 */
export class TileStock {
  static readonly MOST_BYTES: number = FULL * (TILE_BYTES + ARRAY_OVERHEAD);
  private readonly empties: Uint8Array[] = [];

  topUp(): void {
    const wanted = Math.min(FULL, this.empties.length + SLICE);
    while (this.empties.length < wanted) this.empties.push(new Uint8Array(TILE_BYTES));
  }

  readonly copy: CopyTile = (bytes) => {
    const tile = bytes.length === TILE_BYTES && this.empties.pop();
    if (!tile) return bytes.slice();
    tile.set(bytes);
    return tile;
  };
}
