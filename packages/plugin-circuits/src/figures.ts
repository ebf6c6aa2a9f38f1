import { defineFigure, type Figure } from '@splodge/kernel';

/** The light of a lamp whose globe has this middle and radius. `colour` is 0xrrggbb. */
export const LIGHT: Figure<'x' | 'y' | 'angle' | 'radius' | 'brightness' | 'colour'> = defineFigure(
  'circuits.light',
  ['x', 'y', 'angle', 'radius', 'brightness', 'colour'],
);
