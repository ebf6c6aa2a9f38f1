import { LIGHT, PALETTE, type Shaded, vec3 } from '@splodge/view';

export interface Finish {
  /** GLSL that returns the colour in direction `d` of the ball's own frame. `soft` is one pixel. */
  readonly pattern: string;
  /** From 0 for felt to 1 for glass. */
  readonly gloss: number;
  readonly fuzz?: number;
  /** How much light comes through it, to glow on the side away from the lamp. */
  readonly glow?: number;
}

/** Cells. */
const OUTLINE = 0.55;

/**
 * A gouache sphere: three tones, a dab of highlight and an outline in a darker tone of its own.
 * Its values are its quaternion, then its radius in cells and whether it carries paint.
 */
export function ballShader({ pattern, gloss, fuzz = 0, glow = 0 }: Finish): Shaded {
  const glsl = /* glsl */ `
float ballSpeck(vec3 p) {
  p = fract(p * 0.1031);
  p += dot(p, p.zyx + 31.32);
  return fract((p.x + p.y) * p.z);
}

float ballNoise(vec3 p) {
  vec3 i = floor(p);
  vec3 f = smoothstep(0.0, 1.0, p - i);
  vec2 o = vec2(0.0, 1.0);
  vec4 low = vec4(ballSpeck(i), ballSpeck(i + o.yxx), ballSpeck(i + o.xyx), ballSpeck(i + o.yyx));
  i.z += 1.0;
  vec4 high = vec4(ballSpeck(i), ballSpeck(i + o.yxx), ballSpeck(i + o.xyx), ballSpeck(i + o.yyx));
  vec4 z = mix(low, high, f.z);
  vec2 y = mix(z.xy, z.zw, f.y);
  return mix(y.x, y.y, f.x);
}

float past(float value, float soft) {
  return smoothstep(-soft, soft, value);
}

vec3 pattern(vec3 d, float soft) {${pattern}
}

vec4 shade(vec2 p) {
  vec4 q = uValues[0];
  float radius = uValues[1].x;
  float pixel = fwidth(p.x);
  float r = length(p);
  vec3 n = normalize(vec3(p, sqrt(max(1.0 - r * r, 0.0))));
  vec3 t = 2.0 * cross(q.xyz, n);
  vec3 d = n - q.w * t + cross(q.xyz, t);
  float brush = ballNoise(d * radius * 0.7) - 0.5;
  float fibre = ballNoise(d * radius * 3.2) - 0.5;

  vec3 colour = pattern(d, 0.7 * pixel / max(n.z, 0.3));
  vec4 paint = uValues[1].y * textureLod(uTexels, vec2(atan(d.y, d.x) / 6.2832 + 0.5, acos(clamp(d.z, -1.0, 1.0)) / 3.1416), 0.0);
  float cover = smoothstep(0.1, 0.26, paint.a * (1.0 + 0.7 * brush));
  colour = mix(colour, paint.rgb / max(paint.a, 0.01), cover * min(1.0, 0.5 + paint.a));
  colour *= 1.0 + 0.025 * brush + ${(0.03 + 0.14 * fuzz).toFixed(3)} * fibre;

  vec3 lamp = vec3(${LIGHT.x}, ${LIGHT.y}, ${LIGHT.z});
  float lit = dot(n, lamp) + 0.045 * brush + ${(0.16 * fuzz).toFixed(3)} * fibre;
  colour = mix(colour, ${vec3('#4a2450')}, 0.17 * past(0.36 - lit, 0.05) + 0.1 * past(-0.02 - lit, 0.1));
  colour = mix(colour, ${vec3('#fffbe8')}, 0.17 * past(lit - 0.84, 0.04));
  colour = mix(colour, ${vec3(PALETTE.cream)}, ${glow.toFixed(2)} * past(0.36 - length(p + 0.8 * lamp.xy), 0.2));
  vec2 dab = p - 0.82 * lamp.xy;
  vec2 towards = normalize(lamp.xy);
  dab = vec2(1.7 * dot(dab, towards), dot(dab, vec2(-towards.y, towards.x)));
  colour = mix(colour, vec3(1.0), ${(0.92 * gloss).toFixed(2)} * past(0.2 - length(dab), 0.02 + pixel));

  float rim = 1.0 - pixel - ${(0.07 * fuzz).toFixed(3)} * (fibre + 0.5);
  float line = past(r - rim + min(${OUTLINE} / radius, 0.1), 0.7 * pixel);
  colour = mix(colour, ${vec3('#2e1830')}, ${(0.55 - 0.2 * fuzz).toFixed(2)} * line);
  return vec4(colour, 1.0) * past(rim - r, 0.7 * pixel);
}`;
  return { glsl };
}
