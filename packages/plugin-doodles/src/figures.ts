import { defineFigure } from '@splodge/kernel';

/** How a doodle holds itself. The mind keeps these, and the view bends the drawing by them. */
export interface Stance {
  /** Its size against the drawing's. */
  scale: number;
  /** 1 as it was drawn, −1 mirrored, and between them as it turns round. */
  facing: number;
  /** Radians by which all of it is turned. */
  tilt: number;
  /** Radians round its gait's cycle, and how hard it is going, from 0 to 1. */
  phase: number;
  effort: number;
  /** The shares of its height that it has gained, and by which its top leans to the right. */
  stretch: number;
  lean: number;
  /** From 0 while it is flat paper to 1 once it is up. */
  alive: number;
  /** From 0 to 1: how wildly it waves its limbs, how shut its eyes are, and how wide. */
  flail: number;
  lids: number;
  goggle: number;
  /** Where its pupils are, within a circle of radius 1. */
  pupilX: number;
  pupilY: number;
  /** Seconds since it woke, and for which it has slept or been glad of a friend. */
  age: number;
  slept: number;
  glad: number;
}

/** Its extras are its silhouette's words. The eyes are in cells from the piece's middle. */
// biome-ignore format: a row for each part
export const DOODLE = defineFigure('doodle', [
  'x', 'y', 'z', 'left', 'top', 'width', 'height', 'columns', 'rows', 'pitch', 'hasSpine', 'eyeX', 'eyeY', 'eyeRadius',
  'scale', 'facing', 'tilt', 'phase', 'effort', 'stretch', 'lean', 'alive', 'flail',
  'lids', 'goggle', 'pupilX', 'pupilY', 'age', 'slept', 'glad',
]);

/** Its eyes again, to lie over the stickers that it wears. */
export const FACE = defineFigure('doodle-face', DOODLE.fields);

/** Even edge on, it shows this share of its width. */
export const THINNEST = 0.14;

/** Eyes that have just been stuck on a drawing which has not stirred yet. */
export const NEW_EYES = defineFigure('new-eyes', ['x', 'y']);
