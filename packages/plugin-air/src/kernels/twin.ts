import { carry, fill, trace } from './carry';
import type { Kernels } from './kernels';
import { project } from './project';

/** The twins count in floats where WASM counts in bytes. */
export function createTwin(memory: ArrayBuffer): Kernels {
  const heap = new Float32Array(memory);
  return {
    trace: (trail, x, y, inflow, place, steadyX, steadyY, steps) =>
      trace(heap, trail >> 2, x >> 2, y >> 2, inflow >> 2, place, steadyX, steadyY, steps),
    carry: (field, trail, padded, spread, kept, passes) =>
      carry(heap, field >> 2, trail >> 2, padded >> 2, spread, kept, passes),
    fill: (field, source, share) => fill(heap, field >> 2, source >> 2, share),
    project: (x, y, inflow, sines, pivots, pressure, waves) =>
      project(
        heap,
        x >> 2,
        y >> 2,
        inflow >> 2,
        sines >> 2,
        pivots >> 2,
        pressure >> 2,
        waves >> 2,
      ),
  };
}
