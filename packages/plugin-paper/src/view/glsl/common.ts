import { LIGHT, PAGE_SIZE_GLSL } from '@splodge/view';
import { ABSORPTION, BANDS_TO_RGB, SCATTERING } from '../../colour/pigment';

const list = (numbers: readonly number[]): string => numbers.map((n) => n.toFixed(4)).join(', ');

/** Noise, smooth reading between cells, light, and the same pigment model as pigment.ts. */
export const COMMON: string = /* glsl */ `
const vec2 PAGE = ${PAGE_SIZE_GLSL};
const vec3 SUN = vec3(${list([LIGHT.x, LIGHT.y, LIGHT.z])});

float speck(ivec2 p) {
  uint h = uint(p.x) * 0x9e3779b1u ^ uint(p.y) * 0x85ebca77u;
  h = (h ^ (h >> 15)) * 0xc2b2ae35u;
  return float((h ^ (h >> 13)) & 0xffffu) / 65535.0;
}

// Value noise round zero, and its slope.
vec3 bumps(vec2 p) {
  ivec2 i = ivec2(floor(p));
  vec2 t = fract(p);
  vec2 s = t * t * (3.0 - 2.0 * t);
  float a = speck(i), b = speck(i + ivec2(1, 0)), c = speck(i + ivec2(0, 1));
  float twist = a - b - c + speck(i + 1);
  vec2 rise = vec2(b - a, c - a);
  return vec3(a - 0.5 + dot(rise, s) + twist * s.x * s.y, 6.0 * t * (1.0 - t) * (rise + twist * s.yx));
}

// The same, turned so that it never lines up with the cells.
vec3 turnedBumps(vec2 p, float perCell, vec2 way) {
  mat2 turn = mat2(way.x, way.y, -way.y, way.x);
  vec3 n = bumps(turn * p * perCell);
  return vec3(n.x, n.yz * turn);
}

vec4 quickAt(sampler2DArray picture, vec2 cell, float plane) {
  return textureLod(picture, vec3(cell / PAGE, plane), 0.0);
}

// A cubic B-spline through sixteen texels, from four filtered reads.
vec4 smoothIn(sampler2DArray picture, vec2 texel, vec2 size, float plane) {
  vec2 corner = floor(texel - 0.5), t = texel - 0.5 - corner;
  vec2 second = (4.0 + t * t * (3.0 * t - 6.0)) / 6.0, fourth = t * t * t / 6.0;
  vec2 near = (1.0 - t) * (1.0 - t) * (1.0 - t) / 6.0 + second;
  vec2 a = (corner - 0.5 + second / near) * PAGE / size, b = (corner + 1.5 + fourth / (1.0 - near)) * PAGE / size;
  return mix(
    mix(quickAt(picture, b, plane), quickAt(picture, vec2(a.x, b.y), plane), near.x),
    mix(quickAt(picture, vec2(b.x, a.y), plane), quickAt(picture, a, plane), near.x),
    near.y);
}

vec4 smoothAt(sampler2DArray picture, vec2 cell, float plane) {
  return smoothIn(picture, cell, PAGE, plane);
}

vec4 spline(float t) {
  float u = 1.0 - t;
  return vec4(u * u * u, 4.0 + t * t * (3.0 * t - 6.0), 4.0 + u * u * (3.0 * u - 6.0), t * t * t) / 6.0;
}

vec4 splineSlope(float t) {
  float u = 1.0 - t;
  return vec4(-u * u, t * (3.0 * t - 4.0), u * (4.0 - 3.0 * u), t * t) / 2.0;
}

// One channel as a height, and its exact slope. A highlight would show any kink.
vec3 reliefAt(sampler2DArray picture, vec2 cell, int plane, vec4 channel) {
  ivec2 corner = ivec2(floor(cell - 0.5)) - 1;
  vec2 t = fract(cell - 0.5);
  mat4 heights;
  for (int y = 0; y < 4; y++) {
    for (int x = 0; x < 4; x++) {
      ivec2 at = clamp(corner + ivec2(x, y), ivec2(0), ivec2(PAGE) - 1);
      heights[y][x] = dot(texelFetch(picture, ivec3(at, plane), 0), channel);
    }
  }
  vec4 row = heights * spline(t.y);
  return vec3(dot(row, spline(t.x)), dot(row, splineSlope(t.x)), dot(heights * splineSlope(t.y), spline(t.x)));
}

// 1 on the flat, more on a slope that faces the light.
float lightOn(vec2 slope) {
  return dot(normalize(vec3(-slope, 1.0)), SUN) / SUN.z;
}

// The window, mirrored in a surface. It is small and hard when the surface is glossy.
float glintOn(vec2 slope, float gloss) {
  float facing = dot(normalize(vec3(-slope, 1.0)), normalize(SUN + vec3(0.0, 0.0, 1.0)));
  return gloss * gloss * (0.85 * smoothstep(mix(0.93, 0.976, gloss), mix(1.0, 0.99, gloss), facing)
    + 0.16 * smoothstep(0.925, 0.99, facing));
}

// Kubelka–Munk: the colour of blue, magenta, yellow, black and white pigment on white.
vec3 pigmentColour(vec4 colours, float white) {
  vec4 absorbed = mat4(${list(ABSORPTION.slice(0, 4).flat())}) * colours + 1e-5;
  float scattered = dot(colours, vec4(${list(SCATTERING.slice(0, 4))})) + white * ${list([SCATTERING[4]])};
  vec4 g = min(sqrt(absorbed * (absorbed + 2.0 * scattered)), 1e3);
  vec4 kt = absorbed * tanh(min(g, 9.0)) / g;
  return clamp(((1.0 - kt) / (1.0 + kt)) * mat3x4(${list(BANDS_TO_RGB.flat())}), 0.004, 1.0);
}
`;
