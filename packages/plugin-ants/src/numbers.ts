import { DT } from '@splodge/kernel';
import { MINDS, type SpeciesNumbers } from '@splodge/plugin-creatures';
import type { Nose } from '@splodge/plugin-smells';

/** Cells. It walks over a thing that is no taller, such as a card. */
export const CLIMBS = 3;

/** The ledger's door for the crumbs that they take away. */
export const DOOR = 'ants';

export const ANT: SpeciesNumbers = {
  id: 'ant',
  door: DOOR,
  radius: 2.25,
  height: 2,
  stepsOver: CLIMBS,
  size: 1,
  // Deaf, and very jumpy at shaking. Movement stops at 1.5, so alone it never reaches the threshold.
  senses: { noise: 0, vibration: 4, motion: 0.3, threshold: 0.5, adaptSeconds: 1 },
  minds: MINDS.anything,
  escape: { least: 40, most: 90 },
};

export const NOSE: Nose = { likes: { sweet: 0.6, sour: -1, sharp: -1 }, floor: 0.01 };

/** An ant thinks once in so many steps, and decides how it will move in them. It walks about a cell in that time. */
export const THOUGHT_STEPS = 3;
export const THOUGHT: number = THOUGHT_STEPS * DT;

export interface Gait {
  /** Cells/s. */
  readonly speed: number;
  /** The fastest that it turns, in rad/s. */
  readonly turn: number;
  /** Scent for each cell that it walks. */
  readonly lays: number;
}

/** Tuned by eye: a scout reaches the middle of the page in eight seconds, and nobody overtakes it. */
export const GAITS = {
  scout: { speed: 26, turn: 5, lays: 0.2 },
  empty: { speed: 22, turn: 6, lays: 0.06 },
  laden: { speed: 17, turn: 4.5, lays: 0.3 },
  searching: { speed: 9, turn: 7, lays: 0 },
  bolting: { speed: 55, turn: 16, lays: 0 },
} as const satisfies Record<string, Gait>;

/** Cells beyond the page's edge at which an ant is out of sight, and home. */
export const HOME_DEPTH = 9.5;
/** Trips in a row that may bring nothing before an ant stays at home. */
export const TRIES = 2;
