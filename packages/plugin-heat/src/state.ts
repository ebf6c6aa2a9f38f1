import { type Context, PAGE_CELLS, SQUARE, TILE_COUNT } from '@splodge/kernel';
import type { Spill } from '@splodge/plugin-paper';

/** The names are in saved pages. */
export const LAYERS = {
  /** °C above the air round the page. */
  warmth: { type: 'f32', cell: 4 },
  /** For how many turns a cell has burnt, or 0 if it is not burning. */
  flame: { type: 'u8' },
  /** How much further a burning cell's fire can go. */
  vigour: { type: 'u8' },
  /** How poorly each cell burns. It is the same on every page, and is worked out when fire first comes near. */
  reluctance: { type: 'u8', derived: true },
  smoke: { type: 'f32', cell: SQUARE },
  steam: { type: 'f32', cell: SQUARE },
  'hot-air': { type: 'f32', cell: SQUARE },
} as const;

export const SCRATCH = {
  next: { type: 'f32', length: PAGE_CELLS / 16 },
} as const;

export interface HeatState {
  /** How far the air round the page is above the room, in °C. Only the oven and the freezer move it. */
  ambient: number;
  /** What the page is shut in, and for how many steps it has been. */
  chamber: '' | 'oven' | 'freezer';
  chamberSteps: number;
  /** For each tile of the sheet, above 0 while something on it may melt or set even at room temperature. */
  unsettled: Uint8Array;
  /** The puddles that are still hot or cold. */
  spills: Spill[];
  /** The step from which water on a flame may be heard again. */
  quietUntil: number;
  /** These are false only when there is nothing to do, so that a page at rest is never searched. */
  isUnsettled: boolean;
  isWarm: boolean;
  isBurning: boolean;
}

export function freshState(): HeatState {
  return {
    ambient: 0,
    chamber: '',
    chamberSteps: 0,
    unsettled: new Uint8Array(TILE_COUNT),
    spills: [],
    quietUntil: 0,
    isUnsettled: false,
    isWarm: false,
    isBurning: false,
  };
}

export type HeatContext = Context<HeatState, typeof LAYERS, typeof SCRATCH>;
