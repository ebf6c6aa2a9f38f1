// The page's size, and the grids that follow from it. It is written nowhere else. build-wasm also
// compiles this file as AssemblyScript, so it holds only whole constants with no type annotations.

/** The width is a power of two, so that a cell's index splits into a row and a column by a shift. */
export const PAGE_WIDTH_BITS = 9;

/** Cells. One cell is about 0.58 mm, so 512 are A4 across. x runs right, y down and z up. */
export const PAGE_WIDTH = 1 << PAGE_WIDTH_BITS;
/** A multiple of 128, which is the side of one tile of the coarsest layer. */
export const PAGE_HEIGHT = 384;
export const PAGE_CELLS = PAGE_WIDTH * PAGE_HEIGHT;

/** Values along the side of one tile, in any layer. The kernels are written for 16, so it cannot change. */
export const TILE = 16;
/** The tiles of a layer that has one value for each cell. */
export const TILES_ACROSS = PAGE_WIDTH / TILE;
export const TILE_COUNT = PAGE_CELLS / (TILE * TILE);

/** Cells along the side of one square of the coarse grid that wind, gases and weather share. It cannot change. */
export const SQUARE = 8;
export const SQUARES_ACROSS = PAGE_WIDTH / SQUARE;
export const SQUARES_DOWN = PAGE_HEIGHT / SQUARE;
export const SQUARE_COUNT = SQUARES_ACROSS * SQUARES_DOWN;
