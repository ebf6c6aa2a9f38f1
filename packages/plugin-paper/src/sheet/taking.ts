import type { ScratchOf } from '@splodge/kernel';
import type { Uptake } from '../api';
import { lowestBit, materialsOf, tileOf } from '../kernels/carry';
import { PARCEL, TAKES_COLOUR, TAKES_DUST, TAKES_GOOP, TAKES_WATER } from '../kernels/constants';
import type { Kernels } from '../kernels/kernels';
import { clinging } from '../kernels/take';
import type { SCRATCH } from '../kernels/workspace';
import {
  addLiquid,
  addTraces,
  addWarmth,
  type Load,
  ONE,
  portion,
  ROOM_TEMPERATURE,
  SLOT,
  setPlace,
  setTemperature,
  temperatureOf,
  volumeOf,
} from '../loads/load';
import type { WetCoats } from '../marks/wet-coats';
import type { Batch } from './batch';
import { CellList } from './cell-list';
import type { Cells } from './cells';

const DEEPEST = 0x7fffffff;

/** Lifts from cells into a load. */
export class Taking {
  private readonly one = new CellList();

  constructor(
    private readonly scratch: ScratchOf<typeof SCRATCH>,
    private readonly kernels: Kernels,
    private readonly batch: Batch,
    private readonly cells: Cells,
    private readonly wetCoats: WetCoats,
  ) {}

  take(cell: number, load: Load, uptake: Uptake, at = 0): void {
    this.one.clear();
    this.one.add(cell, 1, at);
    this.takeAll(this.one, load, uptake);
  }

  /** `between` is called after each batch, so that it can empty the load. */
  takeAll(list: CellList, load: Load, uptake: Uptake, between?: () => void): void {
    const { batch } = this;
    const { params } = this.scratch;
    params[TAKES_WATER] = uptake.water;
    params[TAKES_GOOP] = uptake.goop;
    params[TAKES_DUST] = uptake.dust;
    params[TAKES_COLOUR] = uptake.colour;
    const reach = Math.min(DEEPEST, Math.ceil((uptake.depth ?? DEEPEST) * ONE)) | 0;
    for (let next = 0; next < list.count; ) {
      next = batch.fill(list, next);
      this.liftCoats(load);
      batch.copyIn(load);
      this.kernels.take(batch.count, batch.from, batch.to, reach);
      this.cool(load);
      batch.copyOut(load);
      between?.();
    }
    batch.finish();
  }

  /** Moves up to so much of the slot `first` from a cell into a parcel that has room, with its share of the slots up to `end`. */
  lift(cell: number, parcel: Load, first: number, end: number, most: number): void {
    const { cells } = this;
    const { words, starts, sheet } = cells;
    const depth = words[starts[first] + cell];
    const lifted = Math.min(most, depth) | 0;
    if (lifted <= 0) return;
    addTraces(parcel, 0, sheet.traces.data[cell]);
    addWarmth(parcel, 0, ROOM_TEMPERATURE, lifted / ONE);
    if (first === SLOT.water) addLiquid(parcel, 0, sheet.liquid.data[cell], lifted);
    else if (lifted > parcel[first])
      setPlace(parcel, materialsOf(first), cells.layers[materialsOf(first)].data[cell]);
    const slots = cells.holds[tileOf(cell)] & ((1 << end) - (1 << first));
    for (let rest = slots; rest !== 0; rest &= rest - 1) {
      const slot = lowestBit(rest);
      const amount = slot === first ? lifted : portion(words[starts[slot] + cell], lifted / depth);
      cells.change(slot, cell, -amount);
      parcel[slot] += amount;
    }
    cells.forgetIfClean(cell);
  }

  private liftCoats(load: Load): void {
    const { batch, wetCoats } = this;
    const { listed, params, weights } = this.scratch;
    for (let n = 0; n < 2 * batch.count; n += 2) {
      const cell = listed[n];
      if (!wetCoats.mayGive(cell)) continue;
      const at = batch.offsetOf(listed[n + 1]);
      const sticking =
        params[TAKES_GOOP] * weights[n + 1] * clinging(this.cells.sheet.dust.data[cell]);
      if (sticking > 0) wetCoats.lift(cell, load, sticking, at);
      // What takes no dust, as a brush does not, leaves powder too.
      if (params[TAKES_COLOUR] > 0 && params[TAKES_DUST] > 0)
        wetCoats.liftPowder(cell, load, params[TAKES_COLOUR] * weights[n], at);
    }
  }

  /** All that is on the paper is as warm as the room. The load is still as it was before the kernel. */
  private cool(load: Load): void {
    const { batch } = this;
    const { parcels } = this.scratch;
    for (let parcel = batch.from; parcel <= batch.to; parcel += PARCEL) {
      const at = batch.offsetOf(parcel);
      if (temperatureOf(load, at) === ROOM_TEMPERATURE) continue;
      addWarmth(load, at, ROOM_TEMPERATURE, volumeOf(parcels, parcel) - volumeOf(load, at));
      setTemperature(parcels, temperatureOf(load, at), parcel);
    }
  }
}
