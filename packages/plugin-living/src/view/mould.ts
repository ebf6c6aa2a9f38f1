import { NOISE_GLSL, type Surface } from '@splodge/view';
import { MOULD_PICTURE } from '../figures';

/** Furry spots, white at the rim and blue-green within, and the olive stain of those that were pressed. */
export const mouldSurface: Surface = {
  id: 'living.mould',
  band: 'flat',
  pictures: { uMould: MOULD_PICTURE },
  reach: 6,
  sparse: true,
  glsl: /* glsl */ `${NOISE_GLSL}
vec2 read(vec2 cell) {
  return softAt(uMould, cell, 0.9).rg;
}

vec4 shade(vec2 cell) {
  vec2 mould = read(cell);
  float blocker = read(cell - vec2(0.9, 1.1)).r;
  if (mould.x + mould.y + blocker < 0.004) return vec4(0.0);

  float fur = billows(cell * min(1.7, 0.6 / uPixel) + 31.0);
  float clump = billows(0.33 * cell);
  vec4 result = over(vec4(0.0), vec3(0.33, 0.46, 0.33) + 0.14 * fur, 0.8 * smoothstep(0.0, 0.5, mould.y * (1.0 + 0.9 * clump + 0.7 * fur)));
  result = over(result, vec3(0.2, 0.22, 0.2), 0.25 * smoothstep(0.03, 0.25, blocker));

  float thick = mould.x * (1.0 + 0.35 * clump) + 0.2 * fur * smoothstep(0.0, 0.06, mould.x);
  vec3 colour = mix(vec3(0.97, 0.98, 0.94), vec3(0.55, 0.77, 0.68), smoothstep(0.2, 0.42, thick));
  colour = mix(colour, vec3(0.25, 0.5, 0.46), smoothstep(0.45, 0.95, thick));
  colour *= 1.0 + 0.16 * fur + 0.55 * (mould.x - blocker);
  return over(result, min(colour, 1.0), smoothstep(0.02, 0.17, thick));
}
`,
};
