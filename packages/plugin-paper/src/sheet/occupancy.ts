import { cellInTile, type Layer, TILE_COUNT } from '@splodge/kernel';
import { DRIED, OVERFULL, SETTLED } from '../kernels/constants';
import type { Kernels } from '../kernels/kernels';
import type { Ledger } from '../loads/ledger';
import { AMOUNT_SLOTS, PIGMENTS, SLOT } from '../loads/load';
import type { PaperContext } from '../state';
import { FULL_CELL } from './layers';

/** While anything on the sheet is awake, each tile is reviewed once in this many steps. */
const PERIOD = 192;
const EACH_STEP = Math.ceil(TILE_COUNT / PERIOD);

/**
 * Tracks which layers may be non-empty in each tile, so that the rest can be skipped. `holds` has one
 * bit for each load slot, and a wash pigment's bit also covers its settled pigment. A bit that is set
 * for an empty layer costs time but changes no result, so the bits are not saved.
 */
export class Occupancy {
  private readonly holds: Int32Array;
  private readonly dried: readonly Layer[];

  constructor(
    context: PaperContext,
    private readonly layers: readonly Layer[],
    private readonly kernels: Kernels,
    private readonly ledger: Ledger,
  ) {
    this.holds = context.scratch.holds;
    this.dried = layers.slice(DRIED, DRIED + PIGMENTS.length);
    context.on(context.hooks.restored, () => this.rebuild());
  }

  step(step: number): void {
    // Tiles that lie side by side share pages of memory, so they are quicker to read together.
    const first = (step % PERIOD) * EACH_STEP;
    for (let tile = first; tile < Math.min(TILE_COUNT, first + EACH_STEP); tile++)
      this.review(tile);
  }

  reviewAll(): void {
    for (let tile = 0; tile < TILE_COUNT; tile++) this.review(tile);
  }

  /** After a restore, assumes that every tile which was ever written to may hold something. */
  private rebuild(): void {
    const { holds, layers } = this;
    for (let slot = 0; slot < AMOUNT_SLOTS; slot++) {
      const settled = layers[isWash(slot) ? SETTLED + slot - SLOT.wash : slot];
      for (let tile = 0; tile < TILE_COUNT; tile++)
        if (layers[slot].stamps[tile] || settled.stamps[tile]) holds[tile] |= 1 << slot;
    }
  }

  /** Clears the bits of layers that are now empty, and caps any cell that has grown past `FULL_CELL`. */
  private review(tile: number): void {
    const { holds, layers } = this;
    if (holds[tile] === 0 && !this.dried.some(({ stamps }) => stamps[tile])) return;
    const found = this.kernels.slotsIn(layers[0].tileStart(tile), holds[tile]);
    holds[tile] = found & ~OVERFULL;
    if (!(found & OVERFULL)) return;
    for (let slot = 0; slot < AMOUNT_SLOTS; slot++) {
      this.trim(slot, slot, tile);
      if (!isWash(slot)) continue;
      for (const first of [SETTLED, DRIED]) this.trim(first + slot - SLOT.wash, slot, tile);
    }
  }

  private trim(array: number, slot: number, tile: number): void {
    const layer = this.layers[array];
    const first = layer.tileStart(tile);
    for (let n = 0; n < 256; n++) {
      const excess = layer.data[cellInTile(first, n)] - FULL_CELL;
      if (excess <= 0) continue;
      layer.data[cellInTile(first, n)] = FULL_CELL;
      layer.touch(tile);
      this.ledger.leave('overflow', slot, excess);
    }
  }
}

function isWash(slot: number): boolean {
  return slot >= SLOT.wash && slot < SLOT.solutes;
}
