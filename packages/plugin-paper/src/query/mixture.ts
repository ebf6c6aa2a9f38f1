import { NO_CELL } from '@splodge/kernel';
import type { Materials, Sheet } from '../api';
import { SPECK } from '../kernels/constants';
import { type Load, ONE, SLOT, SOLUTES, type Solute, tracesIn } from '../loads/load';
import { INEDIBLE, TRACES, type Trace, type Traces, tracesOf } from '../loads/traces';
import { type Material, type NumericProperty, soluteIn } from '../materials/material';
import type { Mixture, NamedForm } from './api';

/** These are inedible however they got there, as from a burst bubble. */
const CLEANERS = [SOLUTES.indexOf('soap'), SOLUTES.indexOf('bleach')];

/** Reads a cell or a load as a `Mixture`. */
export class MixtureReader implements Mixture {
  private dust: Material | undefined;
  private film: Material | undefined;
  private goop: Material | undefined;
  /** The load that was read, or nothing for a cell; and the offset in that load, or the cell. */
  private load: Load | undefined;
  private at = NO_CELL;

  constructor(
    private readonly sheet: Sheet,
    private readonly materials: Materials,
  ) {}

  readCell(cell: number): this {
    const { sheet } = this;
    this.load = undefined;
    this.at = cell;
    this.dust = this.film = this.goop = undefined;
    if (cell === NO_CELL) return this;
    if (sheet.dust.data[cell] > 0) this.dust = this.materials.at(sheet.dustMaterial.data[cell]);
    if (sheet.film.data[cell] > 0) this.film = this.materials.at(sheet.filmMaterial.data[cell]);
    if (sheet.goop.data[cell] > 0) this.goop = this.materials.at(sheet.goopMaterial.data[cell]);
    return this;
  }

  readLoad(load: Load, at: number): this {
    this.load = load;
    this.at = at;
    this.dust = this.film = this.goop = undefined;
    if (load[at + SLOT.dust] > 0) this.dust = this.materials.at(load[at + SLOT.dustMaterial]);
    if (load[at + SLOT.film] > 0) this.film = this.materials.at(load[at + SLOT.filmMaterial]);
    if (load[at + SLOT.goop] > 0) this.goop = this.materials.at(load[at + SLOT.goopMaterial]);
    return this;
  }

  get traces(): Traces {
    const { load, at, sheet, dust, film, goop } = this;
    if (at === NO_CELL) return 0;
    let traces = load ? tracesIn(load, at) : sheet.traces.data[at];
    for (const k of CLEANERS)
      if ((load ? load[at + SLOT.solutes + k] : sheet.solutes[k].data[at]) >= SPECK)
        traces |= INEDIBLE;
    // A material may have been tuned since it was laid.
    if (dust && this.amountOf('dust') >= SPECK) traces |= tracesOf(dust);
    if (film && this.amountOf('film') >= SPECK) traces |= tracesOf(film);
    if (goop && this.amountOf('goop') >= SPECK) traces |= tracesOf(goop);
    return traces;
  }

  has(trace: Trace): boolean {
    return ((this.traces >> TRACES.indexOf(trace)) & 1) === 1;
  }

  some(test: (material: Material) => boolean): boolean {
    const { dust, film, goop } = this;
    return (!!dust && test(dust)) || (!!film && test(film)) || (!!goop && test(goop));
  }

  most(property: NumericProperty): number {
    const none = Number.NEGATIVE_INFINITY;
    const { dust, film, goop } = this;
    const most = Math.max(
      dust?.[property] ?? none,
      film?.[property] ?? none,
      goop?.[property] ?? none,
    );
    return most === none ? 0 : most;
  }

  solute(solute: Solute): number {
    const { load, at, sheet, dust, goop } = this;
    if (at === NO_CELL) return 0;
    const k = SOLUTES.indexOf(solute);
    let amount = load ? load[at + SLOT.solutes + k] : sheet.solutes[k].data[at];
    if (dust) amount += soluteIn(dust, solute) * this.amountOf('dust');
    if (goop) amount += soluteIn(goop, solute) * this.amountOf('goop');
    return amount / ONE;
  }

  private amountOf(form: NamedForm): number {
    return this.load ? this.load[this.at + SLOT[form]] : this.sheet[form].data[this.at];
  }
}
