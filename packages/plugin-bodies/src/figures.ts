import { defineFigure, type Figure } from '@splodge/kernel';

/** Stands in for a thing whose plugin is missing. */
export const PLACEHOLDER: Figure<'x' | 'y' | 'radius' | 'halfLength' | 'angle'> = defineFigure(
  'bodies.placeholder',
  ['x', 'y', 'radius', 'halfLength', 'angle'],
);

/** The soot on a thing that has been alight. */
export const SOOT: Figure<'x' | 'y' | 'radius' | 'halfLength' | 'angle' | 'owner' | 'charred'> =
  defineFigure('bodies.soot', ['x', 'y', 'radius', 'halfLength', 'angle', 'owner', 'charred']);
