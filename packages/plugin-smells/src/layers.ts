import { SQUARE, SQUARE_COUNT } from '@splodge/kernel';
import type { Smell } from '@splodge/plugin-paper';

export const SMELLS: readonly Smell[] = ['sweet', 'foul', 'sour', 'sharp'];

const GRID = { type: 'f32', cell: SQUARE } as const;

/** Each smell in the air, and the level at which each square gives it off. The names are in saved pages. */
// biome-ignore format: a table
export const LAYERS = {
  sweet: GRID, 'sweet-source': GRID,
  foul: GRID, 'foul-source': GRID,
  sour: GRID, 'sour-source': GRID,
  sharp: GRID, 'sharp-source': GRID,
} as const;

const AMOUNTS = { type: 'f32', length: SMELLS.length * SQUARE_COUNT } as const;

/** How much of each smell is in each square: of what lies on the sheet, and with the things on it too. */
export const SCRATCH = { lying: AMOUNTS, found: AMOUNTS } as const;
