import { defineFigure } from '@splodge/kernel';

/** `colour` is 0xrrggbb, and `cover` runs from 0 for clear to 1 for opaque. */
export const dropFigure = defineFigure('paper.drop', [
  'x',
  'y',
  'z',
  'vx',
  'vy',
  'radius',
  'colour',
  'cover',
]);

/** A bead of gas. `age` runs from 0 as it rises to 1 when it has popped. */
export const beadFigure = defineFigure('paper.bead', ['x', 'y', 'radius', 'age']);

/** The ids of the pictures that the sheet's shader reads. pictures.ts says what is in each. */
export const PICTURES = {
  sheet: 'paper.sheet',
  wash: 'paper.wash',
  goop: 'paper.goop',
  top: 'paper.top',
  marks: 'paper.marks',
  printed: 'paper.printed',
  stock: 'paper.stock',
  glaze: 'paper.glaze',
} as const;
