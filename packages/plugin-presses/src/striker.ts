import type { Contact, Figure } from '@splodge/kernel';

/** What a striker's picture is given. `lift` runs from 0 on the paper to 1 at the top of the swing. */
export const SWING_FIELDS = ['x', 'y', 'size', 'lift', 'impact', 'alpha'] as const;
export type SwingField = (typeof SWING_FIELDS)[number];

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
  /** Fills in the foot, weight and speed of its blow, for a size from 0 to 1. */
  shape(blow: Contact, size: number): void;
}
