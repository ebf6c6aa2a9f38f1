import type { Atlas, Piece } from './atlas';
import type { CutOut, Lie } from './lying';
import type { Stencil } from './stencil';

/** A piece that is being copied from the page, and how it lies while it is still in its place. It is plain data. */
export interface Cutting {
  readonly stencil: Stencil;
  readonly piece: Piece;
  readonly lie: Lie;
}

export interface CutOuts {
  readonly atlas: Pick<Atlas, 'read' | 'alphaAt' | 'colourAt' | 'write' | 'free' | 'findRoom'>;
  /** A clear piece of so many texels, which is yours until you `lay` it or `free` it. There is none if the atlas is full. */
  allot(width: number, height: number): Piece | undefined;
  /** Allots a piece for a part of the page. */
  begin(stencil: Stencil): Cutting | undefined;
  /** Copies how some of the stencil's rows look onto the piece. The page is left as it is. */
  copy(cutting: Cutting, fromRow: number, rows: number): void;
  /** Takes all that is on a cell off the page, down to clean paper. */
  strip(cell: number, share: number): void;
  /** Puts a piece on the page as a cut-out. */
  lay(piece: Piece, lie: Lie): CutOut;
  /** The uppermost cut-out that has paper within so many cells of a point. */
  at(x: number, y: number, within?: number): CutOut | undefined;
  /** The cut-out leaves the page, and its piece is yours. */
  take(cutOut: CutOut): Piece;
}
