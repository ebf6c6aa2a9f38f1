import { type Layer, PAGE_HEIGHT, PAGE_WIDTH, type Picture } from '@splodge/kernel';
import { PICTURES } from './figures';
import { CAPACITY } from './kernels/constants';
import { ONE } from './load';
import type { Parts } from './parts';
import { cellIn } from './passes';

/** Numbers in one plane of a tile. */
const PLANE = 256 * 4;
const SIZE = { width: PAGE_WIDTH, height: PAGE_HEIGHT };

/** A picture of half floats. `fill` writes a cell's amounts, in units of `ONE`, from `at` in each plane. */
function halfFloats(
  id: string,
  planes: number,
  follows: Layer[],
  fill: (out: Float32Array, at: number, cell: number) => void,
): Picture {
  const floats = new Float32Array(planes * PLANE);
  const bits = new Int32Array(floats.buffer);
  const halves = new Uint16Array(floats.length);
  const bytes = new Uint8Array(halves.buffer);
  const pack = (tile: number): Uint8Array => {
    const first = follows[0].tileStart(tile);
    for (let n = 0; n < 256; n++) fill(floats, 4 * n, cellIn(first, n));
    // Moving the exponent both divides by ONE and gives a half float its smaller bias.
    for (let i = 0; i < bits.length; i++)
      halves[i] = Math.max(0, Math.min(0x7bff, (bits[i] - (128 << 23)) >> 13));
    return bytes;
  };
  return { id, ...SIZE, planes, format: 'rgba16f', follows, pack };
}

/**
 * What the sheet's shader reads. A property of a material is multiplied by the amount that has it,
 * so that smoothing between cells weighs it rightly.
 */
export function createPictures({ sheet, palette }: Parts): Picture[] {
  const { water, soaked, wash, settled, dried, goop, tint, set, film, dust, grain, dent, scorch } =
    sheet;

  const texels = new Uint8Array(PLANE);
  const paper: Picture = {
    id: PICTURES.sheet,
    ...SIZE,
    planes: 1,
    format: 'rgba8',
    follows: [dent, scorch],
    pack(tile) {
      for (let n = 0, first = grain.tileStart(tile); n < 256; n++) {
        const cell = cellIn(first, n);
        texels[4 * n] = 255 * grain.data[cell];
        texels[4 * n + 1] = dent.data[cell];
        texels[4 * n + 2] = scorch.data[cell];
      }
      return texels;
    },
  };

  // Five pigments, standing water, dampness, and how much of the pigment was put on dry.
  const wet = halfFloats(
    PICTURES.wash,
    2,
    [water, soaked, sheet.rubbed, ...wash, ...settled, ...dried],
    (out, at, cell) => {
      for (let k = 0; k < 5; k++) {
        out[k < 4 ? at + k : at + PLANE] =
          wash[k].data[cell] + settled[k].data[cell] + dried[k].data[cell];
      }
      out[at + PLANE + 1] = water.data[cell];
      out[at + PLANE + 2] = soaked.data[cell] * (ONE / CAPACITY);
      out[at + PLANE + 3] = sheet.rubbed.data[cell];
    },
  );

  // Five pigments, depth, gloss, clarity, graininess, holes and iciness. Goop loses some gloss as it sets.
  const thick = halfFloats(
    PICTURES.goop,
    3,
    [goop, ...tint, set, sheet.goopMaterial],
    (out, at, cell) => {
      const depth = goop.data[cell];
      const material = palette.at(sheet.goopMaterial.data[cell]);
      const { gloss = 0, clarity = 0, graininess = 0, holes = 0 } = material;
      for (let k = 0; k < 5; k++) out[k < 4 ? at + k : at + PLANE] = tint[k].data[cell];
      out[at + PLANE + 1] = depth;
      out[at + PLANE + 2] = gloss * (depth - 0.55 * Math.min(depth, set.data[cell]));
      out[at + PLANE + 3] = clarity * depth;
      out[at + 2 * PLANE] = graininess * depth;
      out[at + 2 * PLANE + 2] = (material.iciness ?? 0) * depth;
      // Holes close as it melts.
      out[at + 2 * PLANE + 1] = holes * (material.meltsAt === undefined ? depth : set.data[cell]);
    },
  );

  // The film's colour and depth, the dust's colour and depth, and how grainy, motley and sparkly the dust is.
  const top = halfFloats(
    PICTURES.top,
    3,
    [film, dust, sheet.filmMaterial, sheet.dustMaterial],
    (out, at, cell) => {
      const dusted = sheet.dustMaterial.data[cell];
      for (let channel = 0; channel < 3; channel++) {
        out[at + channel] =
          film.data[cell] * palette.colours[sheet.filmMaterial.data[cell]][channel];
        out[at + PLANE + channel] = dust.data[cell] * palette.colours[dusted][channel];
      }
      out[at + 3] = film.data[cell];
      out[at + PLANE + 3] = dust.data[cell];
      const { graininess = 0, motley = 0, sparkle = 0 } = palette.at(dusted);
      out[at + 2 * PLANE] = dust.data[cell] * graininess;
      out[at + 2 * PLANE + 1] = dust.data[cell] * motley;
      out[at + 2 * PLANE + 2] = dust.data[cell] * sparkle;
    },
  );

  return [paper, wet, thick, top];
}
