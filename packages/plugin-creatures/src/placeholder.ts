import { defineFigure, type Figure } from '@splodge/kernel';

/** Stands where an animal is whose plugin is not loaded. */
export const PLACEHOLDER: Figure<'x' | 'y' | 'radius'> = defineFigure('missing-animal', [
  'x',
  'y',
  'radius',
]);
