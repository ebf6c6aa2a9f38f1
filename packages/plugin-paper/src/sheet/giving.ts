import type { Kernels } from '../kernels/kernels';
import type { Load } from '../loads/load';
import type { Batch } from './batch';
import { CellList } from './cell-list';

/** A list is given none of a slot while no cell would get more than this. Such specks would only wake the sheet. */
const UNSEEN = 16;

/** Moves shares of a load onto cells. Each share is of what the cells before have left. */
export class Giving {
  private readonly one = new CellList();

  constructor(
    private readonly kernels: Kernels,
    private readonly batch: Batch,
  ) {}

  give(cell: number, load: Load, share: number, at = 0): void {
    this.one.clear();
    this.one.add(cell, share, at);
    this.lay(this.one, load, 0);
  }

  giveAll(list: CellList, load: Load): void {
    let most = 0;
    for (let n = 0; n < list.count; n++) if (list.weights[n] > most) most = list.weights[n];
    this.lay(list, load, most < 1 ? Math.min(0x7fffffff, UNSEEN / most) | 0 : 0);
  }

  private lay(list: CellList, load: Load, least: number): void {
    const { batch } = this;
    for (let next = 0; next < list.count; ) {
      next = batch.fill(list, next);
      batch.copyIn(load);
      this.kernels.give(batch.count, batch.from, batch.to, least);
      batch.copyOut(load);
    }
    batch.leaveBy('overflow');
    batch.finish();
  }
}
