import { defineFigure, PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';

/** The picture that holds every piece. It has room for four whole pages. */
export const ATLAS = { id: 'cut-outs.atlas', width: 4 * PAGE_WIDTH, height: 4 * PAGE_HEIGHT };
/** A piece is as fine as the marks on the page. */
export const TEXELS_PER_CELL = 2;
/** Clear texels round a piece, for its shadow to spread into. */
export const MARGIN = 8;

/** `flutter` is from 0 to 1, and `beat` is the phase of its ripples. */
// biome-ignore format: one row
export const CUT_OUT = defineFigure('cut-out', ['x', 'y', 'z', 'angle', 'left', 'top', 'width', 'height', 'flutter', 'beat']);
/** A cut that is not finished. Its extras are its path. */
export const CUT_LINE = defineFigure('cut-line', ['alpha']);

/** The band of a piece that is so many cells up. Once it is in the air, it passes over what is flat. */
export function bandAt(z: number): 'flat' | 'things' {
  return z > 12 ? 'things' : 'flat';
}
