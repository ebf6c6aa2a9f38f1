import type { ScratchOf } from '@splodge/kernel';
import { lowestBit } from '../kernels/carry';
import { BATCH, CHANGED_TILES, LIQUID, MOST_PARCELS, PARCEL } from '../kernels/constants';
import type { SCRATCH } from '../kernels/workspace';
import type { Ledger } from '../loads/ledger';
import { AMOUNT_SLOTS, LOAD_SIZE, type Load } from '../loads/load';
import type { CellList } from './cell-list';
import type { Cells } from './cells';

const ALL_SLOTS = (1 << AMOUNT_SLOTS) - 1;
/** The slots of a load that one batch can reach. */
const WINDOW = MOST_PARCELS * LOAD_SIZE;

/** Hands the kernels some cells of a list, with copies of their parcels, and takes back what they did. */
export class Batch {
  count = 0;
  /** Where in `parcels` the first and the last are. */
  from = 0;
  to = 0;
  /** The offset in the load of the parcel that would go at the start of `parcels`. */
  private base = 0;

  constructor(
    private readonly scratch: ScratchOf<typeof SCRATCH>,
    private readonly cells: Cells,
    private readonly ledger: Ledger,
  ) {}

  /** Takes as many cells as fit, from this place in a list. Returns the place of the next. */
  fill(list: CellList, first: number): number {
    const { listed, weights } = this.scratch;
    const base = list.ats[first] - (list.ats[first] % WINDOW);
    let [from, to, count, next] = [MOST_PARCELS * PARCEL, 0, 0, first];
    for (; next < list.count && count < BATCH; next++) {
      const at = list.ats[next] - base;
      if (at < 0 || at >= WINDOW) break;
      if (!(list.weights[next] > 0 || list.goopWeights[next] > 0)) continue;
      const parcel = ((at / LOAD_SIZE) | 0) * PARCEL;
      if (parcel < from) from = parcel;
      if (parcel > to) to = parcel;
      listed[2 * count] = list.cells[next];
      listed[2 * count + 1] = parcel;
      weights[2 * count] = list.weights[next];
      weights[2 * count++ + 1] = list.goopWeights[next];
    }
    this.base = base;
    this.from = from;
    this.to = to;
    this.count = count;
    return next;
  }

  /** The offset in the load of one of the `parcels`. */
  offsetOf(parcel: number): number {
    return this.base + ((parcel / PARCEL) | 0) * LOAD_SIZE;
  }

  copyIn(load: Load): void {
    const { parcels } = this.scratch;
    for (let parcel = this.from; parcel <= this.to; parcel += PARCEL)
      for (let n = 0, at = this.offsetOf(parcel); n < LOAD_SIZE; n++)
        parcels[parcel + n] = load[at + n];
  }

  copyOut(load: Load): void {
    const { parcels } = this.scratch;
    for (let parcel = this.from; parcel <= this.to; parcel += PARCEL)
      for (let n = 0, at = this.offsetOf(parcel); n < LOAD_SIZE; n++)
        load[at + n] = parcels[parcel + n];
  }

  /** What the kernels have put in the `totals` leaves the world. */
  leaveBy(door: string): void {
    const { totals } = this.scratch;
    for (let slot = 0; slot < AMOUNT_SLOTS; slot++) {
      if (totals[slot] === 0) continue;
      this.ledger.leave(door, slot, totals[slot]);
      totals[slot] = 0;
    }
  }

  /** Stamps and wakes every tile that the kernels have changed. */
  finish(): void {
    const { cells } = this;
    const { changes } = this.scratch;
    for (let n = changes[CHANGED_TILES]; n > 0; n--) {
      const tile = changes[CHANGED_TILES + n];
      cells.wake(tile, changes[2 * tile] & ALL_SLOTS);
      if ((changes[2 * tile + 1] >> (LIQUID - 32)) & 1) cells.sheet.liquid.awake[tile] = 1;
      for (let word = 0; word < 2; word++) {
        for (let rest = changes[2 * tile + word]; rest !== 0; rest &= rest - 1)
          cells.layers[32 * word + lowestBit(rest)].touch(tile);
        changes[2 * tile + word] = 0;
      }
    }
    changes[CHANGED_TILES] = 0;
  }
}
