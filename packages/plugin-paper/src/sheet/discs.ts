import { type Layer, NO_CELL } from '@splodge/kernel';
import type { Band, Materials, PaperHooks, Spill, Uptake } from '../api';
import { EYE_CATCHING } from '../flow/crowding';
import { SETTLES_IN } from '../flow/settling';
import { tileOf } from '../kernels/carry';
import { AGEING } from '../kernels/constants';
import type { Doors } from '../loads/doors';
import {
  createLoad,
  type Load,
  ONE,
  ROOM_TEMPERATURE,
  SLOT,
  temperatureOf,
  transfer,
  volumeOf,
} from '../loads/load';
import { CellIterator } from '../query/cell-iterator';
import type { PaperState } from '../state';
import { CellList } from './cell-list';
import type { Giving } from './giving';
import type { Taking } from './taking';

/** Weights are whole numbers up to this, so that the last cell of a print gets exactly what is left. */
const FULL_WEIGHT = 1024;

/** Putting down and picking up over many cells at once. */
export class Discs {
  private readonly parcel = createLoad();
  private readonly spill: Spill = { x: 0, y: 0, volume: 0, celsius: 0 };
  private readonly under = new CellIterator();
  private readonly list = new CellList();

  constructor(
    private readonly taking: Taking,
    private readonly giving: Giving,
    private readonly doors: Doors,
    private readonly materials: Materials,
    private readonly film: Layer,
    private readonly hooks: PaperHooks,
    private readonly state: PaperState,
  ) {}

  print(x: number, y: number, radius: number, load: Load, share: number, at = 0): void {
    const { parcel, under, list } = this;
    transfer(load, parcel, share, at);
    this.tellOfWarmth(x, y);
    if (volumeOf(parcel) > EYE_CATCHING.volume) this.state.sinceEyeCaught = 0;
    let whole = 0;
    let onPage = 0;
    list.clear();
    for (under.wholeDisc(x, y, radius); under.next(); ) {
      const weight = Math.round(FULL_WEIGHT * under.weight);
      whole += weight;
      if (weight === 0 || under.cell === NO_CELL) continue;
      list.add(under.cell, weight);
      onPage += weight;
    }
    if (onPage < whole) this.doors.discard(parcel, 'edge', 1 - onPage / whole);
    for (let n = 0; n < list.count; n++) {
      const weight = list.weights[n];
      list.weights[n] = weight / onPage;
      onPage -= weight;
    }
    this.giving.giveAll(list, parcel);
  }

  pickUp(x: number, y: number, radius: number, load: Load, uptake: Uptake, at = 0): void {
    const { under, list } = this;
    list.clear();
    for (under.disc(x, y, radius); under.next(); ) list.add(under.cell, under.weight, at);
    this.taking.takeAll(list, load, uptake);
  }

  spread({ material, from, to = from, radius, depth, colour }: Band, door: string): void {
    const { parcel, under } = this;
    const { form, runniness } = this.materials.get(material);
    for (under.stroke(from[0], from[1], to[0], to[1], radius); under.next(); ) {
      const tile = tileOf(under.cell);
      const had = this.film.awake[tile];
      this.doors.make(parcel, door, material, depth * under.weight, colour);
      this.tellOfWarmth(under.column + 0.5, under.row + 0.5);
      this.giving.give(under.cell, parcel, 1);
      // A film that never runs, such as a snail's trail, has only to dry. It must not stir the goop beneath it.
      if (form === 'film' && !runniness) this.film.awake[tile] = had | AGEING;
      else this.state.settlesIn[tile] = SETTLES_IN;
    }
  }

  private tellOfWarmth(x: number, y: number): void {
    const { parcel, spill } = this;
    spill.celsius = temperatureOf(parcel);
    if (spill.celsius === ROOM_TEMPERATURE || parcel[SLOT.water] === 0) return;
    spill.x = x;
    spill.y = y;
    spill.volume = parcel[SLOT.water] / ONE;
    this.hooks.spill.call(spill);
  }
}
