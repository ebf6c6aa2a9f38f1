import { cellInTile, type Layer, TILE_COUNT } from '@splodge/kernel';
import { DRIED, SETTLED } from '../kernels/constants';
import type { Kernels } from '../kernels/kernels';
import type { Ledger } from '../loads/ledger';
import { AMOUNT_SLOTS, PIGMENTS, SLOT } from '../loads/load';
import type { PaperContext } from '../state';
import { FULL_CELL } from './layers';

/** While anything on the sheet is awake, each tile is reviewed once in this many steps. */
const PERIOD = 192;

/**
 * `holds` has, for each tile, a bit for each load slot that it may hold; a wash's bit also stands for
 * its settled pigment. Work on a slot whose bit is clear would change nothing, so it is passed over.
 * A bit that is set in vain costs only time, so the bits are not state.
 */
export class Occupancy {
  private readonly holds: Int32Array;

  constructor(
    private readonly context: PaperContext,
    private readonly layers: readonly Layer[],
    private readonly kernels: Kernels,
    private readonly ledger: Ledger,
  ) {
    this.holds = context.scratch.holds;
    context.on(context.hooks.restored, () => this.guess());
  }

  step(): void {
    for (let tile = this.context.clock.step % PERIOD; tile < TILE_COUNT; tile += PERIOD)
      this.review(tile);
  }

  reviewAll(): void {
    for (let tile = 0; tile < TILE_COUNT; tile++) this.review(tile);
  }

  /** A tile that has never been written to is empty. */
  private guess(): void {
    const { holds, layers } = this;
    for (let slot = 0; slot < AMOUNT_SLOTS; slot++) {
      const settled = layers[isWash(slot) ? SETTLED + slot - SLOT.wash : slot];
      for (let tile = 0; tile < TILE_COUNT; tile++)
        if (layers[slot].stamps[tile] || settled.stamps[tile]) holds[tile] |= 1 << slot;
    }
  }

  /** Forgets the slots that have gone, and trims what flowing and drying have gathered on one cell. */
  private review(tile: number): void {
    const { holds } = this;
    for (let slot = 0; holds[tile] >> slot !== 0; slot++) {
      if (!((holds[tile] >> slot) & 1)) continue;
      let bits = this.trim(slot, slot, tile);
      if (isWash(slot)) bits |= this.trim(SETTLED + slot - SLOT.wash, slot, tile);
      if (bits === 0) holds[tile] &= ~(1 << slot);
    }
    for (let k = 0; k < PIGMENTS.length; k++)
      if (this.layers[DRIED + k].stamps[tile]) this.trim(DRIED + k, SLOT.wash, tile);
  }

  /** Returns 0 if the array has nothing in this tile. */
  private trim(array: number, slot: number, tile: number): number {
    const layer = this.layers[array];
    const first = layer.tileStart(tile);
    const bits = this.kernels.bitsIn(array, first);
    for (let n = 0; bits >= FULL_CELL && n < 256; n++) {
      const excess = layer.data[cellInTile(first, n)] - FULL_CELL;
      if (excess <= 0) continue;
      layer.data[cellInTile(first, n)] = FULL_CELL;
      layer.touch(tile);
      this.ledger.leave('overflow', slot, excess);
    }
    return bits;
  }
}

function isWash(slot: number): boolean {
  return slot >= SLOT.wash && slot < SLOT.solutes;
}
