import { defineFigure, type Figure } from '@splodge/kernel';

/** Stands in for a thing whose plugin is missing. */
export const PLACEHOLDER: Figure<'x' | 'y' | 'radius' | 'halfLength' | 'angle'> = defineFigure(
  'bodies.placeholder',
  ['x', 'y', 'radius', 'halfLength', 'angle'],
);
