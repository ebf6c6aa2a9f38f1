// A doodle's picture as JSON, so that `place` can bring it to any page.
import { type Creation, field } from '@splodge/kernel';
import type { Vec2 } from '@splodge/math';
import { type CutOuts, type Piece, TEXELS_PER_CELL } from '@splodge/plugin-cut-outs';
import { deflateSync, inflateSync } from 'fflate';
import * as v from 'valibot';
import { KIND } from './mind';
import type { Build } from './shape/build';

/** Texels along a side. A larger doodle is kept at a half or a third of its size, which is about how it goes about. */
export const LARGEST = 400;
const side = v.pipe(field.between(1, LARGEST), v.integer('expected a whole number'));

interface Packed {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha, row after row, deflated and then in base 64. */
  readonly texels: string;
}

function unpack({ width, height, texels }: Packed): Uint8Array | undefined {
  try {
    const packed = Uint8Array.from(atob(texels), (letter) => letter.charCodeAt(0));
    const bytes = inflateSync(packed, { out: new Uint8Array(4 * width * height + 1) });
    return bytes.length === 4 * width * height ? bytes : undefined;
  } catch {
    return undefined;
  }
}

export const PICTURE = v.pipe(
  v.strictObject({
    width: side,
    height: side,
    eyes: field.point,
    texels: v.pipe(v.string(), v.maxLength(6 * LARGEST * LARGEST)),
  }),
  v.check(
    (picture) => unpack(picture) !== undefined,
    'expected its texels to be of that width and height, deflated and in base 64',
  ),
);

export function creationOf({ atlas }: CutOuts, { piece, eyes }: Build): Creation {
  const stride = Math.ceil(Math.max(piece.width, piece.height) / LARGEST);
  const [width, height] = [piece.width, piece.height].map((texels) => Math.ceil(texels / stride));
  const bytes = new Uint8Array(4 * width * height);
  for (let at = 0; at < width * height; at++) {
    const [x, y] = [stride * (at % width), stride * Math.floor(at / width)];
    const alpha = atlas.alphaAt(piece, x, y);
    if (alpha === 0) continue;
    const colour = atlas.colourAt(piece, x, y);
    for (let k = 0; k < 3; k++) bytes[4 * at + k] = colour >> (16 - 8 * k);
    bytes[4 * at + 3] = 255 * alpha;
  }
  const texels = btoa(
    Array.from(deflateSync(bytes, { level: 1 }), (byte) => String.fromCharCode(byte)).join(''),
  );
  const seat = [
    width / 2 + (TEXELS_PER_CELL * eyes.x) / stride,
    height / 2 + (TEXELS_PER_CELL * eyes.y) / stride,
  ];
  return {
    kind: KIND,
    fields: { picture: { width, height, eyes: seat, texels } },
    image: { width, height, bytes },
  };
}

/** Draws a picture that has been checked on a new piece. */
export function drawCreation(
  cutOuts: CutOuts,
  picture: v.InferOutput<typeof PICTURE>,
): { piece: Piece; eyes: Vec2 } | undefined {
  const { width, height, eyes } = picture;
  const bytes = unpack(picture);
  const piece = bytes && cutOuts.allot(width, height);
  if (!piece) return undefined;
  for (let at = 0; at < bytes.length; at += 4) {
    const colour = (bytes[at] << 16) | (bytes[at + 1] << 8) | bytes[at + 2];
    cutOuts.atlas.write(
      piece,
      (at / 4) % width,
      Math.floor(at / 4 / width),
      colour,
      bytes[at + 3] / 255,
    );
  }
  return { piece, eyes: { x: eyes[0], y: eyes[1] } };
}
