import type { Internals } from '../internals';
import { lowestBit, tileOf } from '../kernels/carry';
import { DENT, DRIED, SETTLED, SOAKED } from '../kernels/constants';
import { PIGMENTS, portion, SLOT } from '../loads/load';

/** Takes a share of all that a cell holds, wet or dry. The dampness goes too, or paint would bleed back in. */
export function clear(internals: Internals, cell: number, share: number, door: string): void {
  const { cells, sheet } = internals;
  for (let rest = cells.slotsOn(cell); rest !== 0; rest &= rest - 1) {
    const slot = lowestBit(rest);
    // When the last of the water or goop is taken, all the pigment and solutes in it go too.
    const isLeftDry =
      slot < SLOT.film && (slot < SLOT.goop ? sheet.water : sheet.goop).data[cell] === 0;
    cells.remove(slot, slot, cell, isLeftDry ? 1 : share, door);
    if (slot >= SLOT.wash && slot < SLOT.solutes)
      cells.remove(SETTLED + slot - SLOT.wash, slot, cell, share, door);
  }
  cells.remove(SOAKED, SLOT.water, cell, share, door);
  restoreSheet(internals, cell, share, door);
  cells.forgetIfClean(cell);
}

/** Rubs out a share of what has dried or set, and leaves what is wet. */
export function erase(internals: Internals, cell: number, share: number, door: string): void {
  const { cells, ledger, sheet } = internals;
  restoreSheet(internals, cell, share, door);
  cells.remove(SLOT.dust, SLOT.dust, cell, share, door);

  const goop = sheet.goop.data[cell];
  const flakes = portion(Math.min(goop, sheet.set.data[cell]), share);
  if (flakes > 0) {
    for (let k = 0; k < PIGMENTS.length; k++)
      cells.remove(SLOT.tint + k, SLOT.tint, cell, flakes / goop, door);
    cells.change(SLOT.goop, cell, -flakes);
    cells.change(SLOT.set, cell, flakes === goop ? -sheet.set.data[cell] : -flakes);
    ledger.leave(door, SLOT.goop, flakes);
  }
  cells.forgetIfClean(cell);
}

/** Takes a share of what is fast in the paper itself: dried colour, marks, dents and scorch. */
function restoreSheet(
  { cells, glaze, marks, sheet }: Internals,
  cell: number,
  share: number,
  door: string,
): void {
  for (let k = 0; k < PIGMENTS.length; k++) cells.remove(DRIED + k, SLOT.wash, cell, share, door);
  cells.rub(cell, -portion(sheet.rubbed.data[cell], share));
  marks.eraseCell(cell, share, door);
  glaze.trim(cell);
  if (sheet.dent.data[cell] > 0)
    cells.mark(DENT, cell, sheet.dent.data[cell] - portion(sheet.dent.data[cell], share));
  if (sheet.scorch.data[cell] > 0) {
    sheet.scorch.data[cell] -= portion(sheet.scorch.data[cell], share);
    sheet.scorch.touch(tileOf(cell));
  }
}
