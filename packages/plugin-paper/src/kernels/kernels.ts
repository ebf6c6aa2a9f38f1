/**
 * The paper's inner loops. assembly/ has them in WASM SIMD, and the files beside this one have their
 * twins: the readable definition, the fallback and the test oracle. The two give the same bits.
 *
 * `slots` has a bit for each load slot whose layer is to be moved. A run is `width` cells of a row of
 * tiles, from `cell`; its ends are closed, and so is its bottom where the tile below is not in the pass.
 */
export interface Kernels {
  /** Takes the table of pointers. */
  bind(table: number): void;
  /** One step of standing water, with all that it carries. */
  flow(slots: number, cell: number, width: number, slopeX: number, slopeY: number): void;
  /** One step of goop or film, by its first slot. It marks the tiles in which something moved. */
  creep(
    slot: number,
    slots: number,
    cell: number,
    width: number,
    slopeX: number,
    slopeY: number,
  ): void;
  /** One turn of soaking, drying, settling and lifting in a tile. Returns the water that dried. */
  soak(slots: number, cell: number, haste: number): number;
  /** `MOVING` if a tile of this array holds anything, with a bit for each side that it touches. */
  survey(array: number, cell: number): number;
  /** Pushes what is in a foot's way one cell on, within a box. Returns 1 if anything was. */
  plough(
    slot: number,
    slots: number,
    cell: number,
    width: number,
    height: number,
    x: number,
    y: number,
    radius: number,
    lumps: number,
    spineX: number,
    spineY: number,
    aheadX: number,
    aheadY: number,
    floor: number,
  ): number;
}
