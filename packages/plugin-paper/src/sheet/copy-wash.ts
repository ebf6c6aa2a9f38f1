import type { Internals } from '../internals';
import { DRIED } from '../kernels/constants';
import { PIGMENTS, SLOT } from '../loads/load';

export function copyWash(
  { cells, ledger, sheet }: Internals,
  from: number,
  to: number,
  door: string,
): void {
  for (let k = 0; k < PIGMENTS.length; k++) {
    const amount =
      sheet.wash[k].data[from] + sheet.settled[k].data[from] + sheet.dried[k].data[from];
    cells.change(DRIED + k, to, amount);
    ledger.enter(door, SLOT.wash, amount);
  }
}
