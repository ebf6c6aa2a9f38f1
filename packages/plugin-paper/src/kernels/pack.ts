// What the sheet's shader reads, as planes of four half floats a cell. A property of a material is
// multiplied by the amount that has it, so that smoothing between cells weighs it rightly.
import { f } from './carry';
import * as K from './constants';
import type { Arrays } from './workspace';

const float = new Float32Array(1);
const bits = new Int32Array(float.buffer);

/** Moving the exponent both divides by `UNIT` and gives a half float its smaller bias. */
function half(amount: number): number {
  float[0] = amount;
  return Math.max(0, Math.min(0x7bff, (bits[0] - (128 << 23)) >> 13));
}

/** Writes one plane of the `n`-th cell of a tile. */
function put(
  { texels }: Arrays,
  plane: number,
  n: number,
  r: number,
  g: number,
  b: number,
  a: number,
): void {
  const at = (plane * K.PLANE) / 2 + 4 * n;
  texels[at] = half(r);
  texels[at + 1] = half(g);
  texels[at + 2] = half(b);
  texels[at + 3] = half(a);
}

function pigmentOn({ amounts }: Arrays, k: number, cell: number): number {
  return amounts[K.WASH + k][cell] + amounts[K.SETTLED + k][cell] + amounts[K.DRIED + k][cell];
}

/** Five pigments, standing water, dampness, and how much of the pigment was put on dry. */
export function packWash(arrays: Arrays, first: number): void {
  const { amounts } = arrays;
  for (let n = 0; n < 256; n++) {
    const cell = first + (n >> 4) * K.ROW + (n & 15);
    const damp = f(amounts[K.SOAKED][cell]) * f(K.UNIT / K.CAPACITY);
    // biome-ignore format: four pigments
    put(
      arrays, 0, n,
      pigmentOn(arrays, 0, cell), pigmentOn(arrays, 1, cell), pigmentOn(arrays, 2, cell), pigmentOn(arrays, 3, cell),
    );
    put(
      arrays,
      1,
      n,
      pigmentOn(arrays, 4, cell),
      amounts[K.WATER][cell],
      damp,
      amounts[K.RUBBED][cell],
    );
  }
}

/** Five pigments, depth, gloss, clarity, graininess, holes and iciness. */
export function packGoop(arrays: Arrays, first: number): void {
  const { amounts, bytes, properties } = arrays;
  for (let n = 0; n < 256; n++) {
    const cell = first + (n >> 4) * K.ROW + (n & 15);
    const depth = f(amounts[K.GOOP][cell]);
    const set = f(amounts[K.SET][cell]);
    const row = K.PROPERTY_COLUMNS * bytes[K.GOOP_MATERIAL][cell];
    const gloss = properties[row + K.GLOSS] * f(depth - f(f(K.DULLING) * Math.min(depth, set)));
    // Holes close as it melts.
    const holes = properties[row + K.HOLES] * (properties[row + K.MELTS] > 0 ? set : depth);
    // biome-ignore format: four pigments
    put(
      arrays, 0, n,
      amounts[K.TINT][cell], amounts[K.TINT + 1][cell], amounts[K.TINT + 2][cell], amounts[K.TINT + 3][cell],
    );
    put(arrays, 1, n, amounts[K.TINT + 4][cell], depth, gloss, properties[row + K.CLARITY] * depth);
    put(
      arrays,
      2,
      n,
      properties[row + K.GRAININESS] * depth,
      holes,
      properties[row + K.ICINESS] * depth,
      0,
    );
  }
}

/** Three properties in a row of the table, each times a depth, and then that depth. */
function putThree(arrays: Arrays, plane: number, n: number, at: number, depth: number): void {
  const { properties } = arrays;
  put(
    arrays,
    plane,
    n,
    properties[at] * depth,
    properties[at + 1] * depth,
    properties[at + 2] * depth,
    depth,
  );
}

/** The film's colour and depth, the dust's colour and depth, and how grainy, motley and sparkly the dust is. */
export function packTop(arrays: Arrays, first: number): void {
  const { amounts, bytes } = arrays;
  for (let n = 0; n < 256; n++) {
    const cell = first + (n >> 4) * K.ROW + (n & 15);
    const film = K.PROPERTY_COLUMNS * bytes[K.FILM_MATERIAL][cell];
    const dust = K.PROPERTY_COLUMNS * bytes[K.DUST_MATERIAL][cell];
    putThree(arrays, 0, n, film + K.COLOUR, f(amounts[K.FILM][cell]));
    putThree(arrays, 1, n, dust + K.COLOUR, f(amounts[K.DUST][cell]));
    putThree(arrays, 2, n, dust + K.GRAININESS, f(amounts[K.DUST][cell]));
  }
}
