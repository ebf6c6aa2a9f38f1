import { defineFigure, type Figure } from '@splodge/kernel';

/** A cloth is a grid of patches, and each keeps what it has taken. */
export const COLUMNS = 4;
export const ROWS = 3;
export const PATCHES: number = COLUMNS * ROWS;

/** For each patch, its extras are the stain's 0xrrggbb, how much that covers, and how damp it is. */
export const STAINS: Figure<'x' | 'y' | 'z' | 'angle' | 'radius' | 'halfLength'> = defineFigure(
  'mopping.stains',
  ['x', 'y', 'z', 'angle', 'radius', 'halfLength'],
);
export const PER_PATCH = 3;
