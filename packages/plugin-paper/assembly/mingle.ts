// src/kernels/mingle.ts is the twin of this file, and explains it.
import { ROW, ROW_BITS, ROWS, TRACES, WATER } from '../src/kernels/constants';
import { bytes, words } from './lanes';

function tracesIfWet(cell: i32): u8 {
  return load<i32>(words(WATER, cell)) !== 0 ? load<u8>(bytes(TRACES, cell)) : 0;
}

export function mingle(first: i32): void {
  for (let start = first; start < first + 16 * ROW; start += ROW) {
    const at = bytes(TRACES, start);
    const row = start >> ROW_BITS;
    const across = v128.or(v128.load(at - 1), v128.load(at, 1));
    const down = v128.or(v128.load(row > 0 ? at - ROW : at), v128.load(at, ROW));
    // Most rows already have every trace that is beside them.
    if (!v128.any_true(v128.andnot(v128.or(across, down), v128.load(at)))) continue;
    for (let cell = start; cell < start + 16; cell++) {
      if (load<i32>(words(WATER, cell)) === 0) continue;
      const column = cell & (ROW - 1);
      let traces = load<u8>(bytes(TRACES, cell));
      if (column > 0) traces |= tracesIfWet(cell - 1);
      if (column < ROW - 1) traces |= tracesIfWet(cell + 1);
      if (row > 0) traces |= tracesIfWet(cell - ROW);
      if (row < ROWS - 1) traces |= tracesIfWet(cell + ROW);
      store<u8>(bytes(TRACES, cell), traces);
    }
  }
}
