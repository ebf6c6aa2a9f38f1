import type { Layer } from '@splodge/kernel';
import type { Vec2 } from '@splodge/math';

export interface GasOptions {
  /** Seconds in which it fades e-fold. */
  readonly fadesIn: number;
  /** Cells²/s, up to 900. In still air a whiff is √(4·spreads·t) cells in radius after t seconds. */
  readonly spreads: number;
  /** What `spreads` falls to in a steady breeze, which straightens out a room's wandering draughts. Left out, the same. */
  readonly spreadsInBreeze?: number;
  /** How much every nose dislikes it; 1 is as strong as a nose's greatest liking. Left out, not at all. */
  readonly repels?: number;
  /**
   * A layer like the gas's own, of the level up to which each square is kept filled. A gas that is fed
   * this way costs nothing once it has become steady. Write to it only through the gas's `feed`.
   */
  readonly source?: Layer<'f32'>;
}

/** Something that the air carries, as a level in each square of 8 × 8 cells. About 1 is thick. */
export interface Gas {
  readonly layer: Layer<'f32'>;
  readonly repels: number;
  /** While it is false, the level is 0 everywhere. */
  readonly isAwake: boolean;
  /** Adds to the level of the square under a point. A negative amount takes away, down to 0. */
  add(x: number, y: number, amount: number): void;
  /** Brings the square under a point up to a level, if it is lower. */
  raise(x: number, y: number, level: number): void;
  /** Sets the level of the gas's `source` in a square of the coarse grid, by its place. */
  feed(square: number, level: number): void;
  at(x: number, y: number): number;
  /** The rise in level for each cell. */
  gradientAt(x: number, y: number, out: Vec2): Vec2;
}

export interface Air {
  /** The steady wind that the `breeze` step set, in cells/s. */
  readonly breeze: Readonly<Vec2>;
  /** About the fastest wind anywhere, in cells/s, so that a reader can skip its work. It is 0 in still air. */
  readonly fastest: number;
  /** Every gas that any plugin has declared. */
  readonly gases: readonly Gas[];
  /** Cells/s, breeze included. */
  windAt(x: number, y: number, out: Vec2): Vec2;
  /** The same in the middle of a square of the coarse grid, by its place. It is quicker. */
  windIn(square: number, out: Vec2): Vec2;
  speedAt(x: number, y: number): number;
  /** Call it in every step. It blows all round: at `speed` at `radius` from the point, and as 1/distance beyond. */
  blow(x: number, y: number, radius: number, speed: number): void;
  /** Sets the air in a soft-edged disc moving at (vx, vy). Call it in every step for a jet. */
  push(x: number, y: number, radius: number, vx: number, vy: number): void;
  /** Makes a gas of one of your own `{ type: 'f32', cell: 8 }` layers. Call it during setup. */
  carry(layer: Layer<'f32'>, options: GasOptions): Gas;
}
