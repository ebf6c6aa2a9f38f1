// Read by the WASM kernels and by their twins, so it holds nothing but plain constants.
import { SQUARES_ACROSS } from '@splodge/kernel';

/** Values in a row of a field, and along the side of a tile. */
export const ROW = SQUARES_ACROSS;
export const SIDE = 16;
/** A level below this is nothing, so that a field can go to sleep. */
export const FAINTEST = 0.01;
