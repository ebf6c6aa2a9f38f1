/**
 * The air's inner loops. assembly/ has them in WASM SIMD, and the files beside this one have their
 * twins: the readable definition, the fallback and the test oracle. The two give the same bits.
 * Every array is given as its pointer into the world's memory.
 */
export interface Kernels {
  /** Writes in `trail` where the air at one `place` of each square was so many steps ago. */
  trace(
    trail: number,
    windX: number,
    windY: number,
    inflow: number,
    place: number,
    steadyX: number,
    steadyY: number,
    steps: number,
  ): void;
  /** Moves a field along a trail, spreads it in each of so many passes, and keeps a share of it. Returns its largest size. */
  carry(
    field: number,
    trail: number,
    padded: number,
    spread: number,
    kept: number,
    passes: number,
  ): number;
  /** Raises a field by a share of what it lacks of its source. Returns 0 if the source is empty. */
  fill(field: number, source: number, share: number): number;
  /** Bends the wind so that each square lets out just what flows into it from above. */
  project(
    windX: number,
    windY: number,
    inflow: number,
    sines: number,
    pivots: number,
    pressure: number,
    waves: number,
  ): void;
}
