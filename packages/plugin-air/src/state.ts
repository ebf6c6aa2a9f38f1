import { type Context, SQUARE } from '@splodge/kernel';
import type { Vec2 } from '@splodge/math';
import { COLUMNS, PADDED_SIZE, TRAIL_SIZE, VALUES } from './kernels/constants';

const GRID = { type: 'f32', cell: SQUARE } as const;

/** The names are in saved pages. */
export const LAYERS = {
  /** Cells/s through each square's right side and bottom side, over and above the steady wind. */
  'wind-x': GRID,
  'wind-y': GRID,
  /** Air that comes down on each square in the next turn, as cells/s through one of its sides. */
  inflow: GRID,
} as const;

export const SCRATCH = {
  sines: { type: 'f32', length: COLUMNS * COLUMNS },
  pivots: { type: 'f32', length: VALUES },
  pressure: { type: 'f32', length: VALUES },
  waves: { type: 'f32', length: VALUES },
  trail: { type: 'f32', length: TRAIL_SIZE },
  otherTrail: { type: 'f32', length: TRAIL_SIZE },
  /** A gas as it was before this turn. */
  before: { type: 'f32', length: VALUES },
  padded: { type: 'f32', length: PADDED_SIZE },
} as const;

/** The air from under a blow, while it is still on its way out. */
export interface Puff extends Vec2 {
  radius: number;
  speed: number;
}

export interface AirState {
  breeze: Vec2;
  /** The breeze, and the draught down a tilted page. */
  steady: Vec2;
  /** About the fastest wind in the layers, in cells/s. */
  gust: number;
  puffs: Puff[];
}

export type AirContext = Context<AirState, typeof LAYERS, typeof SCRATCH>;

export function freshState(): AirState {
  return { breeze: { x: 0, y: 0 }, steady: { x: 0, y: 0 }, gust: 0, puffs: [] };
}
