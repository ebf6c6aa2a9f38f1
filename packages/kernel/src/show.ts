import type { Layer } from './layer';

/** Names the numbers that a plugin's view needs in order to draw one of its things. */
export interface Figure<F extends string = string> {
  readonly id: string;
  readonly fields: readonly F[];
}

export type Pose<F extends string> = Readonly<Record<F, number>>;

export function defineFigure<const F extends string>(id: string, fields: readonly F[]): Figure<F> {
  return { id, fields };
}

/** Stages of the `show` hook. Within one band, a figure lies over those that were listed earlier. */
export const SHOW_STAGE = { flat: -2, low: -1, ordinary: 0, draped: 1, tall: 2 } as const;

export interface DrawList {
  /** Copies the figure's fields from `pose`, and then all of `extra`, as 32-bit floats. */
  add<F extends string>(figure: Figure<F>, pose: Pose<F>, extra?: ArrayLike<number>): void;
}

/** A stack of textures that a plugin packs from its layers, a tile at a time, for its view's shader. */
export interface Picture {
  readonly id: string;
  /** In texels; both are multiples of 16. */
  readonly width: number;
  readonly height: number;
  readonly planes: number;
  readonly format: 'rgba8' | 'rgba16f';
  /** A tile is packed again when it changes in one of these. They may be finer or coarser than the picture. */
  readonly follows: readonly Layer[];
  /** Most of it stays empty, so a tile is sent only once a layer that it follows has been written there. */
  readonly sparse?: boolean;
  /** For one that is slow to pack: away from fingers, a tile that keeps changing is packed once in so many steps. */
  readonly pace?: number;
  /** For a picture that follows no layer: all of it is packed again when this number changes. */
  version?(): number;
  /** A quick way to tell that a tile would pack as all zeroes. One that stays so is not packed or sent again. */
  isBlank?(tile: number): boolean;
  /** Returns the tile's bytes, plane after plane and row after row. They are copied at once. */
  pack(tile: number): Uint8Array;
}
