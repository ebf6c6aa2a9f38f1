import { defineFigure, type Figure } from '@splodge/kernel';

/** Every plant, in its extras: x, y, quirk, growth, its bend in x and y, and how withered it is. */
export const CRESS: Figure<never> = defineFigure('living.cress', []);
export const PLANT_SIZE = 7;

/** A skip of so many `seconds` has just happened. `shown` runs from 0 to 1. */
export const SKIP: Figure<'seconds' | 'shown'> = defineFigure('living.skip', ['seconds', 'shown']);
export const SKIP_STEPS = 75;

export const MOULD_PICTURE = 'living.mould';
