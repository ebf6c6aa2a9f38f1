import { PAGE_CELLS, type Part } from '@splodge/kernel';
import type { Internals } from '../internals';
import { forEachLoad } from '../loads/find-loads';
import { addTraces, LOAD_SIZE, SLOT } from '../loads/load';
import { INEDIBLE } from '../loads/traces';
import { MixtureReader } from '../query/mixture';

/** The migration from schema 1, which kept no traces. They need the materials, so they are worked out on opening. */
export function markUntraced(part: Part): Part {
  return { ...part, state: { ...(part.state as object), isUntraced: true } };
}

/** Each mixture gets the traces of the materials that it names. Coloured water could be anything, so it is inedible. */
export function traceOnOpening({ context, sheet, palette, cells, hooks }: Internals): void {
  const reader = new MixtureReader(sheet, palette);
  const traceLoads = (loads: Int32Array): void => {
    for (let at = 0; at < loads.length; at += LOAD_SIZE) {
      const isColoured = loads.subarray(at + SLOT.wash, at + SLOT.solutes).some(Boolean);
      addTraces(loads, at, reader.readLoad(loads, at).traces | (isColoured ? INEDIBLE : 0));
    }
  };
  const traceAll = (): void => {
    if (!context.state.isUntraced) return;
    context.state.isUntraced = false;
    for (let cell = 0; cell < PAGE_CELLS; cell++) {
      const isColoured = sheet.water.data[cell] > 0 && sheet.wash.some(({ data }) => data[cell]);
      cells.addTraces(cell, reader.readCell(cell).traces | (isColoured ? INEDIBLE : 0));
    }
    traceLoads(context.state.drops.loads);
    hooks.census.call((holder) => forEachLoad(holder, traceLoads));
  };
  // A late stage, so that other plugins can find their loads again first.
  context.on(context.hooks.restored, traceAll, 1);
}
