import { NOISE_GLSL, type Surface } from '@splodge/view';
import { PICTURES } from '../figures';

/** Embers, smoke and steam. They share one surface, since each surface costs a texture of the whole page. */
export const hazeSurface: Surface = {
  id: 'heat.haze',
  band: 'air',
  pictures: { uGases: PICTURES.gases, uEmbers: PICTURES.embers },
  reach: 24,
  sparse: true,
  animated: true,
  glsl: /* glsl */ `${NOISE_GLSL}
vec4 embers(vec2 cell) {
  float heat = softAt(uEmbers, cell, 0.8).r;
  if (heat < 0.004) return vec4(0.0);
  float breath = billows(0.55 * cell + vec2(0.0, 0.5 * uTime));
  heat *= 1.0 + 1.1 * breath * (1.15 - heat);
  vec3 colour = mix(vec3(0.72, 0.1, 0.06), vec3(1.0, 0.42, 0.08), smoothstep(0.15, 0.55, heat));
  colour = mix(colour, vec3(1.0, 0.84, 0.3), smoothstep(0.55, 0.95, heat));
  return vec4(colour, 1.0) * smoothstep(0.02, 0.36, heat);
}

vec4 shade(vec2 cell) {
  vec4 glow = embers(cell);
  vec2 near = softAt(uGases, cell, 7.0).rg;
  if (near.x + near.y < 0.01) return glow;

  // The air's grid is coarse, so finer curls are stirred in: noise that is itself warped by noise.
  vec2 p = cell / 21.0 + vec2(0.0, 0.45 * uTime);
  vec2 curl = vec2(bumps(p + vec2(0.21 * uTime, 3.7)), bumps(p.yx + vec2(9.2, -0.17 * uTime)));
  vec2 q = 1.3 * p + 1.7 * curl;
  float puff = billows(q);
  float lit = clamp(0.5 + 1.5 * (bumps(q) - bumps(q - vec2(0.22, 0.27))), 0.0, 1.0);
  vec2 gas = softAt(uGases, cell + 13.0 * curl, 4.0).rg * smoothstep(0.01, 0.08, near);
  gas = smoothstep(0.02, 0.66, gas * (1.0 + 1.15 * puff));

  // Thick smoke is drawn in ribbons, so that the picture still shows between them.
  gas.x *= mix(0.42, 1.0, smoothstep(-0.4, 0.45, puff));
  vec4 result = over(vec4(0.0), mix(vec3(0.48, 0.46, 0.54), vec3(0.78, 0.76, 0.8), lit), 0.72 * gas.x);
  // Steam is white, so on white paper it shows by its cool shade.
  result = over(result, mix(vec3(0.74, 0.82, 0.91), vec3(1.0), smoothstep(0.1, 0.7, lit)), 0.72 * gas.y);
  return glow + result * (1.0 - glow.a);
}
`,
};
