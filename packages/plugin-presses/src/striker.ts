import type { Contact, Figure } from '@splodge/kernel';
import type { Outline, Vec2 } from '@splodge/math';

/** What a striker's picture is given. `lift` runs from 0 on the paper to 1 at the top of the swing, and is `OUT_OF_SIGHT` while it waits. */
export const SWING_FIELDS = ['x', 'y', 'size', 'lift', 'impact', 'alpha', 'side'] as const;
export const OUT_OF_SIGHT = 2;
export type SwingField = (typeof SWING_FIELDS)[number];

/** Where a striker is aimed, its size from 0 to 1, and −1 if its picture is mirrored. */
export interface Aim extends Vec2 {
  size: number;
  side?: number;
}

/** A tool that is swung down onto the page: its numbers, and nothing else. */
export interface Striker {
  readonly id: string;
  readonly figure: Figure<SwingField>;
  /** Cells above the paper at the top of the swing. */
  readonly top: number;
  /** Steps that it takes to come down, lies on the paper, and takes to go up again. */
  readonly fallSteps: number;
  readonly restSteps: number;
  readonly riseSteps: number;
  readonly voice: string;
  readonly loudness: number;
  /** Covers its picture through a whole swing. `turn` is how upright pictures are turned. */
  outline(out: Outline, aim: Readonly<Aim>, turn: number): void;
  /** Fills in the foot, weight and speed of its blow, for a size from 0 to 1. */
  shape(blow: Contact, size: number): void;
}
