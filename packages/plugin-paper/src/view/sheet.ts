import type { Surface } from '@splodge/view';
import { PICTURES } from '../figures';
import { BARE } from './glsl/bare';
import { COMMON } from './glsl/common';
import { CRACKS } from './glsl/cracks';
import { DUST } from './glsl/dust';
import { HEAPS } from './glsl/heaps';
import { MARKS } from './glsl/marks';
import { WASH } from './glsl/wash';

/** The paper and all that lies on it, from the bottom up, in linear light. */
export const sheetSurface: Surface = {
  id: 'paper.sheet',
  band: 'sheet',
  // It is opaque, so it must lie beneath any other plugin's surface.
  order: -100,
  pictures: {
    uSheet: PICTURES.sheet,
    uWash: PICTURES.wash,
    uGoop: PICTURES.goop,
    uTop: PICTURES.top,
    uMarks: PICTURES.marks,
    uPrinted: PICTURES.printed,
    uStock: PICTURES.stock,
    uGlaze: PICTURES.glaze,
  },
  reach: 7,
  glsl: /* glsl */ `${COMMON}${CRACKS}${BARE}${MARKS}${WASH}${HEAPS}${DUST}
vec4 shade(vec2 cell) {
  vec3 tooth = toothAt(cell);
  vec3 colour = withSheen(withWash(bareSheet(cell, tooth), cell, tooth), cell);
  colour = withMilk(colour, cell);
  vec2 pooled = wandered(cell);
  colour = withLines(withFilm(withGoop(colour, pooled, tooth), pooled), cell);
  // A skin that has stretched thins the dust on it.
  colour = clamp(mix(withDust(colour, cell), colour, 0.75 * puffed), 0.0, 1.0);
  return vec4(mix(12.92 * colour, 1.055 * pow(colour, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, colour)), 1.0);
}
`,
};
