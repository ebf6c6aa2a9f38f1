import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';

/** A current finds its way over squares of this many cells a side, so it jumps a flaw of that size. */
export const SQUARE = 2;
export const ACROSS: number = (PAGE_WIDTH / SQUARE) | 0;
export const DOWN: number = (PAGE_HEIGHT / SQUARE) | 0;
export const SQUARES: number = ACROSS * DOWN;

/** The middle of a square, in cells. */
export const xOf = (square: number): number => ((square % ACROSS) + 0.5) * SQUARE;
export const yOf = (square: number): number => (Math.floor(square / ACROSS) + 0.5) * SQUARE;

/** The `current` layer gives a direction as a number from 1 to this, for a whole turn. */
export const TURN = 255;
