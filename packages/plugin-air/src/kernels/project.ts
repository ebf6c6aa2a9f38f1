// The pressure is solved for exactly. It is 0 in the outermost squares, where the page is open to the
// room. Along each row it is split into sine waves, and each wave then needs one sweep down and one up.
import { cos, sin } from '@splodge/math';
import * as K from './constants';

const f = Math.fround;
const { COLUMNS, ROWS, VALUES } = K;
const SPAN = COLUMNS - 1;

/** Wave k at column i is √(2/SPAN)·sin(π·i·k/SPAN), which makes the table its own inverse. */
export function fillTables(sines: Float32Array, pivots: Float32Array): void {
  for (let wave = 1; wave < SPAN; wave++) {
    for (let column = 1; column < SPAN; column++) {
      sines[column * COLUMNS + wave] = Math.sqrt(2 / SPAN) * sin((Math.PI * column * wave) / SPAN);
    }
    const diagonal = 2 * cos((Math.PI * wave) / SPAN) - 4;
    for (let row = 1, pivot = 0; row < ROWS - 1; row++) {
      pivot = 1 / (diagonal - pivot);
      pivots[row * COLUMNS + wave] = pivot;
    }
  }
}

/** Turns each inner row into its waves, or back. */
function transform(heap: Float32Array, from: number, to: number, sines: number): void {
  for (let row = COLUMNS; row < VALUES - COLUMNS; row += COLUMNS) {
    const out = to + row;
    heap.fill(0, out, out + COLUMNS);
    for (let column = 1; column < SPAN; column++) {
      const value = heap[from + row + column];
      const line = sines + column * COLUMNS;
      for (let wave = 0; wave < COLUMNS; wave++) heap[out + wave] += f(value * heap[line + wave]);
    }
  }
}

/** Solves ∇²p = ∇·wind − inflow, and takes ∇p from the wind. */
// biome-ignore format: the fields, then the tables and the working space
export function project(
  heap: Float32Array, windX: number, windY: number, inflow: number,
  sines: number, pivots: number, pressure: number, waves: number,
): void {
  for (let at = COLUMNS; at < VALUES - COLUMNS; at++) {
    const across = f(heap[windX + at] - heap[windX + at - 1]);
    const down = f(heap[windY + at] - heap[windY + at - COLUMNS]);
    heap[pressure + at] = f(across + down) - heap[inflow + at];
  }
  transform(heap, pressure, waves, sines);
  for (let at = COLUMNS; at < VALUES - COLUMNS; at++) {
    heap[waves + at] = f(heap[waves + at] - heap[waves + at - COLUMNS]) * heap[pivots + at];
  }
  for (let at = VALUES - COLUMNS - 1; at >= COLUMNS; at--) {
    heap[waves + at] -= f(heap[pivots + at] * heap[waves + at + COLUMNS]);
  }
  transform(heap, waves, pressure, sines);
  for (let at = 0; at < VALUES; at++) {
    heap[windX + at] -= f(heap[pressure + at + 1] - heap[pressure + at]);
    heap[windY + at] -= f(heap[pressure + at + COLUMNS] - heap[pressure + at]);
  }
}
