import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { colourNumber } from './palette';

/** The page's size in cells, as a GLSL `vec2`. Divide a point by it to read a picture of any fineness. */
export const PAGE_SIZE_GLSL: string = `vec2(${PAGE_WIDTH}.0, ${PAGE_HEIGHT}.0)`;

/** A `#rrggbb` colour in GLSL. */
export function vec3(colour: string): string {
  const channels = [16, 8, 0].map((shift) => ((colourNumber(colour) >> shift) & 255) / 255);
  return `vec3(${channels.map((channel) => channel.toFixed(3)).join(', ')})`;
}

/**
 * GLSL for a surface or a shaded square to start with. `bumps` is smooth noise from −0.5 to 0.5 and
 * `billows` three octaves of it; `over` lays a colour on top; `softAt` reads a picture round a cell.
 */
export const NOISE_GLSL: string = /* glsl */ `
float speck(vec2 p) {
  uvec2 i = uvec2(ivec2(p));
  uint h = i.x * 0x9e3779b1u ^ i.y * 0x85ebca77u;
  h = (h ^ (h >> 15)) * 0xc2b2ae35u;
  return float((h ^ (h >> 13)) & 0xffffu) / 65535.0;
}

float bumps(vec2 p) {
  vec2 i = floor(p), s = smoothstep(0.0, 1.0, p - i);
  return mix(mix(speck(i), speck(i + vec2(1, 0)), s.x), mix(speck(i + vec2(0, 1)), speck(i + 1.0), s.x), s.y) - 0.5;
}

float billows(vec2 p) {
  const mat2 TURN = mat2(1.6, 1.2, -1.2, 1.6);
  return bumps(p) + 0.5 * bumps(TURN * p) + 0.25 * bumps(TURN * TURN * p);
}

vec4 over(vec4 under, vec3 colour, float alpha) {
  return mix(under, vec4(colour, 1.0), alpha);
}

vec4 softAt(highp sampler2DArray picture, vec2 cell, float reach) {
  vec2 way = vec2(0.92, 0.38) * reach;
  vec4 sum = vec4(0.0);
  for (int n = 0; n < 4; n++) {
    sum += textureLod(picture, vec3((cell + way) / ${PAGE_SIZE_GLSL}, 0.0), 0.0);
    way = vec2(-way.y, way.x);
  }
  return sum / 4.0;
}
`;
