import type { Vec2 } from '@splodge/math';

/** When and where something was last seen, and whose it was. */
export interface Sighting extends Vec2 {
  step: number;
  owner: number;
}

export interface DiscoveriesState {
  /** The step at which each card was last told on this page. */
  told: Record<string, number>;
  /** Cards that have been earned in this step, and are told at its end. */
  earned: string[];
  /** By the id of each tool and material that a finger has used. */
  used: Record<string, Sighting>;
  /** By whatever name a sign gives it. */
  notes: Record<string, Sighting>;
  /** The last step with a finger down, and the last with any finger, press or sound. */
  touchedAt: number;
  stirredAt: number;
}

/** The step of what has not happened yet. */
const NEVER = -1e9;

export function createState(): DiscoveriesState {
  return { told: {}, earned: [], used: {}, notes: {}, touchedAt: NEVER, stirredAt: NEVER };
}
