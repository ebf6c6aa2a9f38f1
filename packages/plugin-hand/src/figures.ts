import { defineFigure, type Figure } from '@splodge/kernel';

/** A hand whose finger has gone: `z` cells up and out of sight while its slap waits, and then fading. */
export const SLAP: Figure<'x' | 'y' | 'z' | 'size' | 'fade'> = defineFigure('hand.slap', [
  'x',
  'y',
  'z',
  'size',
  'fade',
]);
