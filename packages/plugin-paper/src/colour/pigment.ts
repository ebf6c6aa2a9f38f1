import { clamp, pow } from '@splodge/math';

// Kubelka–Munk in four bands of light: violet, blue-green, yellow and red. The numbers are tuned so
// that blue and yellow give a clear green, red and yellow orange, and red and blue purple.

/** How much one unit of each pigment absorbs in each band. */
export const ABSORPTION: readonly (readonly number[])[] = [
  [0.007, 0.228, 1.279, 2.055],
  [0.492, 2.129, 1.051, 0.025],
  [2.338, 0.194, 0.044, 0],
  [2.3, 2.3, 2.3, 2.3],
  [0, 0, 0, 0],
];
/** How much one unit of each pigment scatters, in every band. */
export const SCATTERING: readonly number[] = [0.02, 0.03, 0.05, 0.05, 6];
/** Linear red, green and blue from the four bands. Each row adds up to 1, so white stays white. */
export const BANDS_TO_RGB: readonly (readonly number[])[] = [
  [0.121, -0.362, 0.344, 0.897],
  [-0.214, 0.698, 0.585, -0.069],
  [0.992, -0.027, 0.103, -0.068],
];

/** Band after band, which is quicker to read: what the five pigments absorb, and its red, green and blue. */
const BANDS = Float64Array.from(
  [0, 1, 2, 3].flatMap((band) => [...ABSORPTION, ...BANDS_TO_RGB].map((row) => row[band])),
);

/** The amount of each of the five pigments. */
export type Mix = readonly number[];

/** A layer on white paper: R = (1 − K·t)/(1 + K·t), with t = tanh(g)/g and g = √(K² + 2KS). */
function reflectance(absorbed: number, scattered: number): number {
  const gg = absorbed * (absorbed + 2 * scattered);
  // Lambert's continued fraction for tanh, which is within 1e-4 until tanh is as near to 1.
  const t =
    gg < 24.7
      ? (135135 + gg * (17325 + gg * (378 + gg))) / (135135 + gg * (62370 + gg * (3150 + 28 * gg)))
      : 1 / Math.sqrt(gg);
  const kt = absorbed * t;
  return (1 - kt) / (1 + kt);
}

/** The linear red, green and blue of a mix on white paper. */
export function linearColourOf(mix: ArrayLike<number>, out: number[] = [0, 0, 0]): number[] {
  let scattered = 0;
  for (let k = 0; k < 5; k++) scattered += mix[k] * SCATTERING[k];
  let red = 0;
  let green = 0;
  let blue = 0;
  for (let at = 0; at < BANDS.length; at += 8) {
    let absorbed = 0;
    for (let k = 0; k < 5; k++) absorbed += mix[k] * BANDS[at + k];
    const reflected = reflectance(absorbed, scattered);
    red += BANDS[at + 5] * reflected;
    green += BANDS[at + 6] * reflected;
    blue += BANDS[at + 7] * reflected;
  }
  out[0] = red;
  out[1] = green;
  out[2] = blue;
  return out;
}

/** `#rrggbb` as linear red, green and blue. */
export function toLinear(colour: string): number[] {
  return [1, 3, 5].map((at) => {
    const value = Number.parseInt(colour.slice(at, at + 2), 16) / 255;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
  });
}

/** The byte that shows each level of light. It goes by the level's root, which keeps the darks apart. */
const ROOTS = 2047;
const SHOWN = Uint8Array.from({ length: ROOTS + 1 }, (_, root) => {
  const value = (root * root) / (ROOTS * ROOTS);
  return Math.round(
    255 * (value <= 0.0031308 ? 12.92 * value : 1.055 * pow(value, 1 / 2.4) - 0.055),
  );
});

/** Linear red, green and blue as 0xrrggbb. */
export function toDisplay(linear: readonly number[]): number {
  let colour = 0;
  for (let channel = 0; channel < 3; channel++)
    colour = (colour << 8) | SHOWN[(ROOTS * Math.sqrt(clamp(linear[channel], 0, 1)) + 0.5) | 0];
  return colour;
}
