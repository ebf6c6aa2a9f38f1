/**
 * The paper's inner loops. assembly/ has them in WASM SIMD, and the files beside this one have their
 * twins: the readable definition, the fallback and the test oracle. The two give the same bits.
 *
 * A run is `width` cells of a row of tiles, from `cell`; its ends are closed, and so is its bottom where
 * the tile below is not in the pass. Slopes, the foot and the wind are read from the `params`.
 */
export interface Kernels {
  /** Takes the table of pointers. */
  bind(table: number): void;
  /** One beat of a run of standing water along one axis, with all that it carries. */
  flow(cell: number, width: number, axis: number): void;
  /** 1 if the water anywhere in a tile was running in its last beat, and 0 if it is all calm. */
  isRunning(cell: number): number;
  /** Shares out traces among the wet cells of a tile, after they have flowed. */
  mingle(cell: number): void;
  /** One turn of a run of goop or film, by its first slot. Returns a bit for each column of tiles that moved, modulo 32. */
  creep(slot: number, cell: number, width: number): number;
  /** What the last `creep` did to a tile: `survey`'s bits for the cells that changed, plus 256 times the sum of their changes. */
  crept(slot: number, cell: number): number;
  /** 1 if a tile's goop has changed enough to show since the last `noteDrawn` of it. */
  creepShows(cell: number): number;
  noteDrawn(cell: number): void;
  /** One turn of soaking, drying, settling and lifting in a run. Returns the water that dried. */
  soak(cell: number, width: number): number;
  /**
   * Pushes all of a slot that is in a foot's way out of it, within a box, and the other `slots` go with it.
   * Flags the tiles that it changed in `temp`, and returns the slots of which any moved.
   */
  plough(slot: number, slots: number, cell: number, width: number, height: number): number;
  /**
   * These three work on so many `listed` cells, and flag what they do in `changes`. The cells' parcels lie from
   * `from` to `to` in `parcels`. This lifts into them, from no deeper than `reach`.
   */
  take(count: number, from: number, to: number, reach: number): void;
  /** Lays down the slots that hold more than `least`. What a cell has no room for goes to the `totals`. */
  give(count: number, from: number, to: number, least: number): void;
  /** Takes a share of all that is wet or dry into the `totals`, and smooths out as much of any dent. */
  clear(count: number): void;
  /** One turn of wind on a tile's dust. Marks the tiles that it changed as `active`, and returns what left the page. */
  blow(cell: number, step: number): number;
  /** `MOVING` if a tile of this array holds anything, with a bit for each side that it touches. */
  survey(array: number, cell: number): number;
  /** Which of these slots a tile has any of, as bits. It adds `OVERFULL` if a cell of them, or of dried pigment, is full. */
  slotsIn(cell: number, slots: number): number;
  /** Each writes a tile of one of the sheet's pictures into `texels`. */
  packWash(cell: number): void;
  packGoop(cell: number): void;
  packTop(cell: number): void;
}
