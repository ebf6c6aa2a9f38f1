import { cellIndex, type Layer } from '@splodge/kernel';
import type { Paper, Traces } from '@splodge/plugin-paper';
import { SQUARE, xOf, yOf } from './squares';

/** What carries a current: a loose thing, a dry mark, salty water, or goop or dust that conducts. */
export type Conductor = 'thing' | 'mark' | 'brine' | 'matter';

/** Cells' depth of water, standing or soaked in, and of goop or dust. Less than this does not join up. */
const LEAST_WATER = 0.02;
const LEAST_MATTER = 0.05;

/** The share of a cell that a mark must cover. Tuned so that an ordinary pencil line has no breaks. */
const LEAST_MARK = 0.03;

/** Reads what conducts on the sheet. */
export class SheetConductors {
  /** All that the answers depend on. */
  readonly layers: readonly Layer[];
  private readonly salty: Traces;

  constructor(private readonly paper: Paper) {
    const { water, soaked, traces, goop, goopMaterial, dust, dustMaterial } = paper.sheet;
    this.salty = paper.tracesNamed(['salty']);
    this.layers = [
      water,
      soaked,
      traces,
      goop,
      goopMaterial,
      dust,
      dustMaterial,
      ...paper.marks.layers,
    ];
  }

  /** What conducts in any cell of a square. */
  in(square: number): Conductor | undefined {
    const left = xOf(square) - SQUARE / 2;
    const top = yOf(square) - SQUARE / 2;
    for (let n = 0; n < SQUARE * SQUARE; n++) {
      const found = this.at(cellIndex(left + (n % SQUARE), top + Math.floor(n / SQUARE)));
      if (found) return found;
    }
    return undefined;
  }

  private at(cell: number): Conductor | undefined {
    const { paper } = this;
    const isSalty = (paper.sheet.traces.data[cell] & this.salty) !== 0;
    if (isSalty && paper.waterAt(cell) + paper.soakedAt(cell) > LEAST_WATER) return 'brine';
    if (paper.marks.amountAt(cell, 'conducts') >= LEAST_MARK) return 'mark';
    // Names are bytes, and far quicker to read than amounts.
    const { goopMaterial, dustMaterial } = paper.sheet;
    const { materials } = paper;
    if (
      !materials.at(goopMaterial.data[cell]).conducts &&
      !materials.at(dustMaterial.data[cell]).conducts
    )
      return undefined;
    const matter =
      paper.materialAt(cell, 'dust', LEAST_MATTER)?.conducts ||
      paper.materialAt(cell, 'goop', LEAST_MATTER)?.conducts;
    return matter ? 'matter' : undefined;
  }
}
