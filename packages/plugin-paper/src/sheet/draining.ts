import { lowestBit } from '../kernels/carry';
import { BATCH, FOUR, FOUR_CHANGED, FOUR_SHARES, FOUR_TAKEN } from '../kernels/constants';
import { floatsOf } from '../kernels/drain';
import type { Kernels } from '../kernels/kernels';
import type { Ledger } from '../loads/ledger';
import { AMOUNT_SLOTS, type Load, PIGMENTS, roomIn, SLOT } from '../loads/load';
import type { Batch } from './batch';

/** For each `bitOf` a layer, the slot of a load that its matter goes to. */
const SLOT_OF = Uint8Array.from({ length: 32 }, (_, bit) =>
  bit < AMOUNT_SLOTS ? bit : SLOT.wash + ((bit - AMOUNT_SLOTS) % PIGMENTS.length),
);
/** A cell looks for its neighbours in so many of the latest fours. A hand's cells are in two or three lanes. */
const LOOKS_BACK = 3;

/** Takes shares of many layers from the cells of a batch. It gathers them in fours for the kernel `drain`. */
export class Draining {
  private count = 0;
  private readonly floats: Float32Array;
  /** For each four: the offset of its parcel, and a bit for each of its cells that is in the batch. */
  private readonly ats = new Int32Array(BATCH);
  private readonly filled = new Uint8Array(BATCH);
  /** For each cell of the batch, its index in `words`. */
  private readonly places = new Int32Array(BATCH);
  private readonly totals = new Float64Array(32);

  constructor(
    private readonly kernels: Kernels,
    private readonly words: Int32Array,
    private readonly ledger: Ledger,
  ) {
    this.floats = floatsOf(words);
  }

  /** Call it for each cell of the batch in turn, with the shares of the water's layers, of the goop's, and of the rest. */
  add(batch: Batch, n: number, water: number, goop: number, rest: number): void {
    const { words, floats, ats, filled } = this;
    const first = batch.cells[n] & ~3;
    const lane = batch.cells[n] & 3;
    const at = batch.ats[n];
    let four = -1;
    for (let each = this.count - 1; each >= 0 && each >= this.count - LOOKS_BACK; each--) {
      if (words[each * FOUR] !== first) continue;
      // A cell that is touched twice must be drained in that order.
      if (filled[each] & (1 << lane)) break;
      if (ats[each] === at) four = each;
    }
    if (four < 0) {
      four = this.count++;
      words[four * FOUR] = first;
      ats[four] = at;
      filled[four] = 0;
      for (let k = 0; k < 12; k++) words[four * FOUR + FOUR_SHARES + k] = 0;
    }
    filled[four] |= 1 << lane;
    const place = four * FOUR + lane;
    this.places[n] = place;
    floats[place + FOUR_SHARES] = water;
    floats[place + FOUR_SHARES + 4] = goop;
    floats[place + FOUR_SHARES + 8] = rest;
  }

  /** `layers` has the `bitOf` each layer. What will not fit in the load leaves by the door `overflow`. */
  into(load: Load, batch: Batch, layers: number): void {
    const { words, ats } = this;
    for (let four = 0, count = this.run(batch, layers); four < count; four++) {
      for (let rest = this.changedIn(four); rest !== 0; rest &= rest - 1) {
        const bit = lowestBit(rest);
        const index = ats[four] + SLOT_OF[bit];
        const taken = words[four * FOUR + FOUR_TAKEN + bit];
        const kept = Math.min(taken, roomIn(load, index));
        load[index] += kept;
        if (kept < taken) this.ledger.leave('overflow', SLOT_OF[bit], taken - kept);
      }
    }
  }

  outBy(door: string, batch: Batch, layers: number): void {
    const { words, totals } = this;
    let changed = 0;
    for (let four = 0, count = this.run(batch, layers); four < count; four++) {
      changed |= this.changedIn(four);
      for (let rest = this.changedIn(four); rest !== 0; rest &= rest - 1)
        totals[lowestBit(rest)] += words[four * FOUR + FOUR_TAKEN + lowestBit(rest)];
    }
    for (let rest = changed; rest !== 0; rest &= rest - 1) {
      this.ledger.leave(door, SLOT_OF[lowestBit(rest)], totals[lowestBit(rest)]);
      totals[lowestBit(rest)] = 0;
    }
  }

  /** Returns how many fours have a result. */
  private run({ count, changed }: Batch, layers: number): number {
    const fours = this.count;
    this.count = 0;
    if (layers === 0) return 0;
    this.kernels.drain(fours, layers);
    for (let n = 0; n < count; n++) changed[n] |= this.words[this.places[n] + FOUR_CHANGED];
    return fours;
  }

  private changedIn(four: number): number {
    const { words } = this;
    const at = four * FOUR + FOUR_CHANGED;
    return words[at] | words[at + 1] | words[at + 2] | words[at + 3];
  }
}
