import type { Pet } from '../mind';
import type { Wish } from '../wish';

/** An act gives way only to one of a higher rank. */
export const RANK = {
  idle: 0,
  curious: 1,
  busy: 2,
  playing: 3,
  called: 4,
  stroked: 5,
  cross: 6,
  escaping: 7,
  leaving: 8,
} as const;

/** One thing that a pet does. It ends when its time is up, or when it begins another. */
export interface Act {
  readonly rank: number;
  /** It tires the pet and bores it. Anything else is a rest. */
  readonly isPlay?: boolean;
  step(pet: Pet, wish: Wish): void;
}

/** By the name that a report gives as `doing`. */
export type Acts = Readonly<Record<string, Act>>;

/** A reason to drop a lesser act. It returns true if it began one of its own. */
export interface Urge {
  readonly rank: number;
  stir(pet: Pet): boolean;
}

/** What makes a cat a cat, or a dog a dog. */
export interface Character {
  readonly acts: Acts;
  /** The most pressing first. */
  readonly urges: readonly Urge[];
  /** It has nothing to do: begin something. */
  potter(pet: Pet): void;
  /** It has been called, by a finger that may be on the pet itself: begin something. */
  answer(pet: Pet, isTouched: boolean): void;
}
