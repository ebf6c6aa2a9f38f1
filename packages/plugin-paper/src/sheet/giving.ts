import { lowestBit, materialsOf, tileOf } from '../kernels/carry';
import { DRIED, SETTLED } from '../kernels/constants';
import type { Ledger } from '../loads/ledger';
import {
  AMOUNT_SLOTS,
  type Load,
  liquidOf,
  PLACE_BITS,
  portion,
  SLOT,
  tracesIn,
} from '../loads/load';
import { ALL_SLOTS, Batch, bitOf } from './batch';
import type { CellList } from './cell-list';
import type { Cells } from './cells';
import { FULL_CELL } from './layers';

const PIGMENT_SLOTS = (31 << SLOT.wash) | (31 << SLOT.tint);
/** The `bitOf` every layer but the dried pigments. */
const LYING = bitOf(DRIED) - 1;
/** A list is given none of a slot while no cell would get more than this. Such specks would only wake the sheet. */
const UNSEEN = 16;

/** The slots that hold more than `least`. Tints go with their goop, however little they are. */
function slotsIn(load: Load, at: number, least: number): number {
  let slots = 0;
  for (let slot = 0; slot < AMOUNT_SLOTS; slot++) {
    const isWithGoop = slot >= SLOT.tint && slot < SLOT.film && (slots & (1 << SLOT.goop)) !== 0;
    if (load[at + slot] > (isWithGoop ? 0 : least)) slots |= 1 << slot;
  }
  return slots;
}

/** Moves shares of a load onto cells. Each share is of what the cells before have left. */
export class Giving {
  private readonly batch: Batch;

  constructor(
    private readonly cells: Cells,
    private readonly ledger: Ledger,
  ) {
    this.batch = new Batch(cells);
  }

  give(cell: number, load: Load, share: number, at = 0): void {
    if (!(share > 0)) return;
    this.lay(cell, load, share, at, slotsIn(load, at, 0));
    this.batch.finish();
  }

  giveAll(list: CellList, load: Load): void {
    const { count, cells, weights, ats } = list;
    let most = 0;
    for (let n = 0; n < count; n++) if (weights[n] > most) most = weights[n];
    const least = most < 1 ? Math.min(0x7fffffff, UNSEEN / most) | 0 : 0;
    let slots = 0;
    for (let n = 0; n < count; n++)
      if (list.isNewParcel(n, 0)) slots |= slotsIn(load, ats[n], least);
    for (let n = 0; n < count && slots !== 0; n++)
      if (weights[n] > 0) this.lay(cells[n], load, weights[n], ats[n], slots);
    this.batch.finish();
  }

  private lay(cell: number, load: Load, share: number, at: number, slots: number): void {
    const { batch, cells } = this;
    const { words, starts } = cells;
    const traces = tracesIn(load, at);
    const part = Math.min(1, share);
    cells.forgetIfClean(cell);
    if (slots & (1 << SLOT.water))
      cells.nameWater(cell, liquidOf(load, at), portion(load[at + SLOT.water], part));
    let changed = 0;
    for (let rest = slots; rest !== 0; rest &= rest - 1) {
      const slot = lowestBit(rest);
      const carried = load[at + slot];
      if (carried === 0) continue;
      const amount = Math.ceil(carried * part) | 0;
      load[at + slot] = carried - amount;
      const isStranded =
        ((1 << slot) & PIGMENT_SLOTS) !== 0 &&
        words[starts[slot < SLOT.goop ? SLOT.water : SLOT.goop] + cell] <= 0;
      const array = isStranded ? this.layerForPigment(slot, cell) : slot;
      const index = starts[array] + cell;
      const there = words[index];
      if (amount > FULL_CELL - there) {
        this.ledger.leave('overflow', slot, amount);
        continue;
      }
      if ((slot === SLOT.goop || slot >= SLOT.film) && amount > there)
        cells.mark(materialsOf(slot), cell, load[at + materialsOf(slot)] & PLACE_BITS);
      words[index] = there + amount;
      changed |= bitOf(array);
      if (array >= DRIED) cells.rub(cell, amount);
    }
    batch.note(cell, changed);
    // Rounding must not leave more set than there is goop.
    if (changed & (1 << SLOT.set)) {
      const set = starts[SLOT.set] + cell;
      words[set] = Math.min(words[set], words[starts[SLOT.goop] + cell]);
    }
    // Colour that is fast at once, as a grubby foot's is, goes into the paper and not into what lies there.
    if (!(changed & LYING)) return;
    // The traces go by what the tile holds, so that cannot wait for the batch's end.
    cells.holds[tileOf(cell)] |= changed & ALL_SLOTS;
    cells.addTraces(cell, traces);
  }

  /** Pigment with no water or goop to be in goes onto the paper. */
  private layerForPigment(slot: number, cell: number): number {
    const { water, soaked } = this.cells.sheet;
    const pigment = slot - (slot >= SLOT.tint ? SLOT.tint : SLOT.wash);
    return pigment + (water.data[cell] > 0 ? SLOT.wash : soaked.data[cell] > 0 ? SETTLED : DRIED);
  }
}
