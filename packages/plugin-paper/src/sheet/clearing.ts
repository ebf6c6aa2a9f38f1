import type { Internals } from '../internals';
import { CellList } from './cell-list';
import { restoreSurface } from './erase';

/** Takes a share of all that cells hold, wet or dry. The dampness goes too, or paint would bleed back in. */
export class Clearing {
  private readonly one = new CellList();

  constructor(private readonly internals: Internals) {}

  clear(cell: number, share: number, door: string): void {
    this.one.clear();
    this.one.add(cell, share);
    this.clearAll(this.one, door);
  }

  clearAll(list: CellList, door: string): void {
    const { internals } = this;
    const { batch, kernels } = internals;
    for (let next = 0; next < list.count; ) {
      next = batch.fill(list, next);
      kernels.clear(batch.count);
    }
    batch.leaveBy(door);
    batch.finish();
    for (let n = 0; n < list.count; n++)
      if (list.weights[n] > 0) restoreSurface(internals, list.cells[n], list.weights[n], door);
  }
}
