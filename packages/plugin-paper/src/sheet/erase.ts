import type { Internals } from '../internals';
import { tileOf } from '../kernels/carry';
import { DENT, DRIED } from '../kernels/constants';
import { PIGMENTS, portion, SLOT } from '../loads/load';

/** Rubs out a share of what has dried or set, and leaves what is wet. */
export function erase(internals: Internals, cell: number, share: number, door: string): void {
  const { cells, ledger, sheet } = internals;
  for (let k = 0; k < PIGMENTS.length; k++) cells.remove(DRIED + k, SLOT.wash, cell, share, door);
  restoreSurface(internals, cell, share, door);
  cells.rub(cell, -portion(sheet.rubbed.data[cell], share));
  cells.mark(DENT, cell, sheet.dent.data[cell] - portion(sheet.dent.data[cell], share));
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

/** Takes a share of the marks and scorch. Call it once the dried colour has gone. */
export function restoreSurface(
  { glaze, marks, sheet }: Internals,
  cell: number,
  share: number,
  door: string,
): void {
  marks.eraseCell(cell, share, door);
  glaze.trim(cell);
  if (sheet.scorch.data[cell] > 0) {
    sheet.scorch.data[cell] -= portion(sheet.scorch.data[cell], share);
    sheet.scorch.touch(tileOf(cell));
  }
}
