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

/** What is in a spoon's bowl. `colour` is 0xrrggbb, and `cover` and `fullness` are from 0 to 1. */
export const SPOONFUL: Figure<'x' | 'y' | 'angle' | 'radius' | 'colour' | 'cover' | 'fullness'> =
  defineFigure('mopping.spoonful', ['x', 'y', 'angle', 'radius', 'colour', 'cover', 'fullness']);
