// Read by the WASM kernels and by their twins, so it holds nothing but plain constants.
import { SQUARE, SQUARES_ACROSS, SQUARES_DOWN } from '@splodge/kernel';

export const COLUMNS = SQUARES_ACROSS;
export const ROWS = SQUARES_DOWN;
export const VALUES = COLUMNS * ROWS;
/** The squares that air crosses in one step for each cell/s. */
export const TRAVEL = 1.0 / (60.0 * SQUARE);

/** Where in its square a field's value stands. */
export const MIDDLE = 0;
export const RIGHT_SIDE = 1;
export const BOTTOM_SIDE = 2;

/** A trail is four grids: the value that the air came from, how far across and down from it, and the share that is left. */
export const ACROSS = VALUES;
export const DOWN = 2 * VALUES;
export const LEFT = 3 * VALUES;
export const TRAIL_SIZE = 4 * VALUES;

/** A grid inside a margin of zeroes, which stands for the clean, still air round the page. */
export const PADDED_ROW = COLUMNS + 4;
export const PADDED_START = PADDED_ROW + 4;
export const PADDED_SIZE = PADDED_ROW * (ROWS + 3);

/** Anything smaller becomes 0, which keeps the slow, subnormal numbers out. */
export const LEAST = 1e-7;
