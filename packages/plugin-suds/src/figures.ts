import { defineFigure } from '@splodge/kernel';

/** `colour` is 0xrrggbb, and `cover` how strongly the liquid shows it. */
export const foamFigure = defineFigure('suds.foam', [
  'x',
  'y',
  'z',
  'radius',
  'luck',
  'colour',
  'cover',
]);
export const bubbleFigure = defineFigure('suds.bubble', ['x', 'y', 'z', 'radius', 'age']);
export const popFigure = defineFigure('suds.pop', ['x', 'y', 'z', 'radius', 'age']);

/** Seconds that a pop shows for. */
export const POP_SECONDS = 0.25;
