import { type Context, TILE_COUNT } from '@splodge/kernel';
import type { SCRATCH } from './kernels/workspace';
import { createLoad, type Load } from './loads/load';
import type { Tuning } from './materials/material';
import type { LAYERS } from './sheet/layers';
import { WATERCOLOUR } from './stocks/stock';

export const MOST_DROPS = 512;
/** x, y, z, vx, vy, vz and owner. */
export const FLIGHT_SIZE = 7;
export const MOST_BEADS = 512;
/** x, y, radius, and the step at which it is gone. */
export const BEAD_SIZE = 4;

export interface PaperState {
  /** The ids of the materials that this page has used. Layers and loads hold places in it; 0 is none. */
  palette: string[];
  /** The same for the media of its coats. */
  media: string[];
  /** The id of the stock that the sheet is made of. */
  stock: string;
  /** The printed lines are known to have no gaps. */
  linesAreUnbroken?: boolean;
  /** What `tune` has changed on this page, by material. */
  tuned?: Record<string, Tuning>;
  /** The page has just been migrated from before there were traces. */
  isUntraced?: boolean;
  /** For each door, the water, goop, pigment and dust that came or went by it. */
  added: Record<string, number[]>;
  removed: Record<string, number[]>;
  /** The slope in the last step. Goop that has come to rest wakes when it changes. */
  slope: [number, number];
  /** For each tile, the ticks until its goop has settled. See `Settling`. */
  settlesIn: Uint8Array;
  /** The steps that the sheet has sat out. See `Crowding`. */
  satOut: number;
  /** In the last step it was packed, and under a frenzy of fingers. */
  isFrenzied: boolean;
  /** The steps that it has been awake since a spill, or something like the oven, caught her eye. */
  sinceEyeCaught?: number;
  drops: { count: number; flights: Float64Array; loads: Load };
  /** The beads of gas that show, in a ring, and the step from which they may be heard again. */
  fizzing: { next: number; beads: Float64Array; quietUntil: number };
}

export function freshState(): PaperState {
  return {
    palette: [''],
    media: [''],
    stock: WATERCOLOUR.id,
    added: {},
    removed: {},
    slope: [0, 0],
    settlesIn: new Uint8Array(TILE_COUNT),
    satOut: 0,
    isFrenzied: false,
    drops: {
      count: 0,
      flights: new Float64Array(MOST_DROPS * FLIGHT_SIZE),
      loads: createLoad(MOST_DROPS),
    },
    fizzing: { next: 0, beads: new Float64Array(MOST_BEADS * BEAD_SIZE), quietUntil: 0 },
  };
}

export type PaperContext = Context<PaperState, typeof LAYERS, typeof SCRATCH>;
