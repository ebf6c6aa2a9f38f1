import type { CutOuts, Piece } from '@splodge/plugin-cut-outs';

/** A piece's outline, as coarse squares. The view works the same rig out of it as the simulation does. */
export interface Silhouette {
  readonly columns: number;
  readonly rows: number;
  /** Texels along the side of a square. */
  readonly pitch: number;
  /** A bit for each square that has paper in it, `BITS` to a number. */
  readonly words: ArrayLike<number>;
  /** A line is drawn down its middle, as a butterfly's body is. */
  readonly hasSpine: boolean;
}

/** As many as the draw list's floats keep. */
const BITS = 24;
/** Squares along the longer side. */
export const MOST_SQUARES = 52;

export function silhouetteOf(atlas: CutOuts['atlas'], piece: Piece): Silhouette {
  const pitch = Math.max(3, Math.max(piece.width, piece.height) / MOST_SQUARES);
  const [columns, rows] = [piece.width, piece.height].map((texels) =>
    Math.max(1, Math.ceil(texels / pitch - 1e-6)),
  );
  const words = new Uint32Array(Math.ceil((columns * rows) / BITS));
  // A thin line fills little of a large square.
  const enough = pitch > 7 ? 1 : 4;
  for (let at = 0; at < columns * rows; at++) {
    let hits = 0;
    for (let n = 0; n < 9; n++) {
      const x = (at % columns) + ((n % 3) + 0.5) / 3;
      const y = Math.floor(at / columns) + (Math.floor(n / 3) + 0.5) / 3;
      if (atlas.alphaAt(piece, pitch * x, pitch * y) > 0.5) hits++;
    }
    if (hits >= enough) words[Math.floor(at / BITS)] |= 1 << (at % BITS);
  }
  return { columns, rows, pitch, words, hasSpine: hasSpine(atlas, piece) };
}

/** Lines are tried from top to bottom, upright and leaning. One near the middle must meet marks where those further out do not. */
function hasSpine(atlas: CutOuts['atlas'], piece: Piece): boolean {
  const { width, height } = piece;
  const band = Math.max(4, 0.03 * width);
  const markedAlong = (across: number, slant: number): number => {
    let [inside, marked] = [0, 0];
    for (let y = 0.15 * height; y < 0.85 * height; y += height / 30) {
      const x = across * width + slant * (y - height / 2);
      if (atlas.alphaAt(piece, x, y) < 1) continue;
      let [darkest, lightest] = [765, 0];
      for (let aside = -band; aside <= band; aside += 2) {
        const word = atlas.read(piece, x + aside, y);
        if (word >>> 24 < 255) continue;
        const level = (word & 255) + ((word >> 8) & 255) + ((word >> 16) & 255);
        darkest = Math.min(darkest, level);
        lightest = Math.max(lightest, level);
      }
      inside++;
      if (lightest - darkest > 120) marked++;
    }
    return marked / Math.max(inside, 10);
  };
  const middle = [0.38, 0.42, 0.46, 0.5, 0.54, 0.58, 0.62].flatMap((across) =>
    [-0.15, 0, 0.15].map((slant) => markedAlong(across, slant)),
  );
  return Math.max(...middle) > 0.85 && markedAlong(0.24, 0) + markedAlong(0.76, 0) < 0.8;
}

export function flagsOf({ columns, rows, words }: Silhouette): Uint8Array {
  return new Uint8Array(columns * rows).map(
    (_, at) => (words[Math.floor(at / BITS)] >> (at % BITS)) & 1,
  );
}
