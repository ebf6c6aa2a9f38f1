import { type Context, DT, PAGE_CELLS, TILE_COUNT } from '@splodge/kernel';
import type { Plant } from './cress/plant';

export const HOUR = 3600;
export const DAY: number = 24 * HOUR;

/** The names are in saved pages. */
export const LAYERS = {
  /** Minutes for which food has lain here. */
  stale: { type: 'u16', cell: 2 },
  /** Mould that stands, and mould that has been pressed flat, from 0 to 255. */
  fuzz: { type: 'u8', cell: 2 },
  smear: { type: 'u8', cell: 2 },
  /** How far the dough here has risen. A tile is awake while it has dough that can still rise. */
  proof: { type: 'u16' },
} as const;

export const SCRATCH = { before: { type: 'u8', length: PAGE_CELLS / 4 } } as const;

export interface LivingState {
  /** Seconds that have been skipped in all. */
  skipped: number;
  /** How long the latest skip was, and how many steps of its picture are left to show. */
  lastSkip: number;
  skipShowing: number;
  plants: Plant[];
  /** For each tile of the sheet, how busy its yeast is, from 0 to 1. */
  busy: Float32Array;
  /** These are false only when there is nothing to do. */
  hasDough: boolean;
  isBusy: boolean;
  hasMould: boolean;
  /** The page has just been migrated from before mould left a trace in its food. */
  isUntraced?: boolean;
}

export function freshState(): LivingState {
  return {
    skipped: 0,
    lastSkip: 0,
    skipShowing: 0,
    plants: [],
    busy: new Float32Array(TILE_COUNT),
    hasDough: false,
    isBusy: false,
    hasMould: false,
  };
}

export type LivingContext = Context<LivingState, typeof LAYERS, typeof SCRATCH>;

/** Seconds that living things have had: the page's clock and every skip. */
export function timeOf({ clock, state }: LivingContext): number {
  return clock.step * DT + state.skipped;
}
