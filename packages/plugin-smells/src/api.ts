import type { SyncHook } from '@splodge/kernel';
import type { Vec2 } from '@splodge/math';
import type { Gas } from '@splodge/plugin-air';
import type { Smell } from '@splodge/plugin-paper';

/** A strength for each smell. What is left out is 0. */
export type Blend = Readonly<Partial<Record<Smell, number>>>;

/** A species' sense of smell. */
export interface Nose {
  /** From 1 for a smell that it loves to −1 for one that it cannot bear. */
  readonly likes: Blend;
  /** It smells nothing below this level. Beside a heap of food the level is about 0.5. */
  readonly floor: number;
}

/** What a nose makes of one place. (x, y) is the way to go, at most 1 long. The record is reused. */
export interface Sniff extends Vec2 {
  /** The levels of all that it likes, and of all that it dislikes, each weighted by how much. */
  liked: number;
  disliked: number;
}

export interface Sources {
  /** A disc smells as if it were covered in a material with this `smell`, times `strength`. */
  add(x: number, y: number, radius: number, smell: Blend, strength?: number): void;
}

export interface SmellsHooks {
  /** Asked five times a second: add whatever of yours smells. */
  readonly sources: SyncHook<[Sources]>;
}

export interface Smells {
  readonly hooks: SmellsHooks;
  readonly gases: Readonly<Record<Smell, Gas>>;
  /** The one way that every animal follows its nose. */
  sniff(nose: Nose, x: number, y: number): Readonly<Sniff>;
  /** How much there is on the page that a nose likes: level times area, in cells². */
  total(nose: Nose): number;
  /**
   * Picks a point on the page's edge, in proportion to how much that the nose likes leaves the page
   * there, so never where a wind blows in. `roll` is from 0 up to 1. Returns the mean level along the edge.
   */
  alongEdge(nose: Nose, roll: number, out: Vec2): number;
}
