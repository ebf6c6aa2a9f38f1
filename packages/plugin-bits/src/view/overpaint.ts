import type { Surface } from '@splodge/view';
import { OVERPAINT } from '../figures';

/** Lets the paint that came after a sticker show through it. A texel's four channels are a cell's four spots. */
export const overpaintSurface: Surface = {
  id: OVERPAINT,
  band: 'flat',
  order: -100,
  showsPaper: true,
  sparse: true,
  pictures: { uOverpaint: OVERPAINT },
  reach: 1,
  glsl: /* glsl */ `
float spotAt(ivec2 spot) {
  spot = clamp(spot, ivec2(0), 2 * textureSize(uOverpaint, 0).xy - 1);
  vec4 spots = texelFetch(uOverpaint, ivec3(spot / 2, 0), 0);
  vec2 row = spot.y % 2 == 0 ? spots.rg : spots.ba;
  return spot.x % 2 == 0 ? row.x : row.y;
}

vec4 shade(vec2 cell) {
  vec2 p = 2.0 * cell - 0.5, share = fract(p);
  ivec2 spot = ivec2(floor(p));
  float hidden = mix(
    mix(spotAt(spot), spotAt(spot + ivec2(1, 0)), share.x),
    mix(spotAt(spot + ivec2(0, 1)), spotAt(spot + ivec2(1, 1)), share.x), share.y);
  // Where a mark fades out it shows bare paper, which would be a pale fringe on the sticker.
  return vec4(smoothstep(0.25, 1.0, hidden));
}
`,
};
