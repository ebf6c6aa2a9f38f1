import type { Layer } from '@splodge/kernel';
import type { Load, Material } from '@splodge/plugin-paper';
import type { LumpSort } from './sort';

/** A whole lump that is good to eat. The record is reused. */
export interface Morsel {
  /** The lump's, for `nibble`. */
  owner: number;
  /** Its middle. */
  x: number;
  y: number;
  /** Cells from where you asked to its edge; negative on top of it. */
  gap: number;
  /** Its pulp: read its `food` and `smell`. It is `badForPets` if anything on the lump is. */
  material: Material;
}

export interface Lumps {
  /** Call it during setup, after adding its materials. It brings the sort's `place` step and its tool. */
  define(sort: LumpSort): void;
  /** How deep the lumps on each cell are, in units of the paper's `ONE`. Read it only. */
  readonly depth: Layer<'i32'>;
  /** How high a small animal stands here, in cells. It is 0 on bare paper. */
  heightAt(x: number, y: number): number;
  /** The nearest lump on the paper whose edge is within `reach`, and whose pulp is food and is wanted. None has anything inedible on it. */
  nearestFood(
    x: number,
    y: number,
    reach: number,
    isWanted?: (material: Material) => boolean,
  ): Readonly<Morsel> | undefined;
  /**
   * Bites about so many cells³ from a lump into a load, and returns how much that was. The lump
   * shrinks. Its last tenth falls apart on the paper.
   */
  nibble(owner: number, volume: number, load: Load, at?: number): number;
}
