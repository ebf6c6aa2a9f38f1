import type { Internals } from '../internals';
import { BATCH, SOAKED } from '../kernels/constants';
import { SLOT } from '../loads/load';
import { Batch } from './batch';
import type { CellList } from './cell-list';
import { restoreSurface } from './erase';

const EVERY_LAYER = -1;

/** Takes a share of all that cells hold, wet or dry. The dampness goes too, or paint would bleed back in. */
export class Clearing {
  private readonly batch: Batch;
  private readonly shares = new Float64Array(BATCH);

  constructor(private readonly internals: Internals) {
    this.batch = new Batch(internals.cells);
  }

  clear(cell: number, share: number, door: string): void {
    this.add(cell, share);
    this.removeAll(door);
  }

  clearAll({ count, cells, weights }: CellList, door: string): void {
    for (let n = 0; n < count; n++) {
      this.add(cells[n], weights[n]);
      if (this.batch.count === BATCH || n === count - 1) this.removeAll(door);
    }
  }

  private add(cell: number, share: number): void {
    if (!(share > 0)) return;
    const { batch, internals } = this;
    const { water, goop } = internals.sheet;
    const n = batch.add(cell, 0);
    this.shares[n] = share;
    // When the last of the water or goop is taken, all the pigment and solutes in it go too.
    const ofWater = share >= 1 || water.data[cell] * (1 - share) < 2 ? 1 : share;
    const ofGoop = share >= 1 || goop.data[cell] * (1 - share) < 2 ? 1 : share;
    internals.draining.add(batch, n, ofWater, ofGoop, share);
  }

  private removeAll(door: string): void {
    const { batch, shares, internals } = this;
    const { cells } = internals;
    internals.draining.outBy(door, batch, EVERY_LAYER);
    for (let n = 0; n < batch.count; n++) {
      const cell = batch.cells[n];
      cells.remove(SOAKED, SLOT.water, cell, shares[n], door);
      restoreSurface(internals, cell, shares[n], door);
      cells.forgetIfClean(cell);
    }
    batch.finish();
  }
}
