import { LIGHT, PALETTE, type Shaded, vec3 } from '@splodge/view';
import type { Vessel } from '../vessels';
import type { VesselLook } from './looks';
import { float, profileGlsl } from './profile';

/** Cells. */
const OUTLINE = 0.55;
/** How far a lid stands out from a neck, and how deep it is. */
const LID = { wider: 1.7, depth: 4.6 };

/** Cells from its axis to its outermost part. */
function widthOf({ radius }: Vessel, { handle }: VesselLook): number {
  return (handle ? handle.out + handle.radius + handle.thick : radius + 1) + 1;
}

/** Cells from its middle to the side of the square that it is drawn in. */
export function reachOf(vessel: Vessel, look: VesselLook): number {
  return Math.max(Math.hypot(vessel.height / 2 + 2, vessel.radius + 2), widthOf(vessel, look) + 1);
}

/** The distance to its wall, handle and lid. Its own frame has the foot at z = 0 and the handle along x. */
function shapeGlsl(
  { height, mouth }: Vessel,
  { wall, handle, lining, profile }: VesselLook,
): string {
  const ring = handle
    ? `max(length(vec2(length(p.xz - vec2(${float(handle.out)}, ${float(handle.up)})) - ${float(handle.radius)}, 0.8 * p.y)) - ${float(handle.thick)}, -outside(p) - WALL)`
    : '99.0';
  return /* glsl */ `${profileGlsl(profile)}

float rounded(vec2 d, float by) {
  d += by;
  return length(max(d, 0.0)) + min(max(d.x, d.y), 0.0) - by;
}

float outside(vec3 p) {
  vec2 side = profile(p.z);
  return (length(p.xy) - side.x) * inversesqrt(1.0 + side.y * side.y);
}

float handle(vec3 p) {
  return ${ring};
}

float lid(vec3 p) {
  vec2 d = vec2(length(p.xy) - ${float(mouth + LID.wider)}, abs(p.z - ${float(height + 1 - LID.depth / 2)}) - ${float(LID.depth / 2)});
  return SEALED > 0.5 ? rounded(d, 1.0) : 99.0;
}

float shape(vec3 p) {
  float side = outside(p);
  float whole = rounded(vec2(side, abs(p.z - 0.5 * HEIGHT) - 0.5 * HEIGHT), ${float(wall)});
  float hollow = max(side + 2.0 * WALL, ${float(lining ? 2 : height - 7)} - p.z);
  float cup = p.z > HEIGHT - WALL ? length(vec2(side + WALL, p.z - HEIGHT + WALL)) - WALL : max(whole, -hollow);
  return min(min(cup, handle(p)), lid(p));
}`;
}

/** Paints the point `p` that a ray has met, with the drink that lies before or behind it. */
function paintGlsl({ base, lining, pattern, gloss }: VesselLook): string {
  const body = lining
    ? `
  bool isInside = outside(p) < -WALL && p.z > 1.5;
  colour = mix(colour, ${vec3(lining)}, max(float(isInside), past(p.z - HEIGHT + 0.9 * WALL)));
  if (handle(p) < 0.1) colour = BASE;
  else if (isInside) {
    colour = mix(colour, SHADE, 0.2 * smoothstep(2.0, 16.0, HEIGHT - p.z));
    float wet = FILLED * past(-above);
    colour = mix(colour, top, wet * mix(0.55, 1.0, DRINK.a));
    lit = mix(lit, 0.6, wet);
    shine = 0.0;
  }`
    : `
  float under = FILLED * past(-above) * past(3.0 * facing - 0.75);
  float surface = FILLED * past(above) * past(-outside(level) - WALL) * step(0.0, level.z) * step(level.z, HEIGHT);
  vec4 seen = vec4(BASE, mix(0.85, 0.42, smoothstep(0.15, 0.6, facing)));
  seen = mix(seen, vec4(top, 0.97), surface);
  seen = mix(seen, vec4(FOAM_COLOUR * (1.0 + 0.12 * past(0.85 - 2.6 * length(fract((p + 0.4 * p.yzx) / 2.6) - 0.5))), 0.97), past(above) * past(FOAM - above - 0.6 * speck) * step(0.1, FOAM));
  seen = mix(seen, vec4(mix(DRINK.rgb, LAMP_COLOUR, 0.08 * past(12.0 * (0.5 - facing))), mix(0.6, 1.0, DRINK.a)), under);
  seen = mix(seen, vec4(mix(BASE, LAMP_COLOUR, 0.5), 0.95), past(p.z - HEIGHT + 2.4));
  if (outside(p) < -1.6 * WALL && p.z > 3.0) seen = mix(seen, vec4(mix(BASE, SHADE, 0.5), 1.0), 0.85);
  colour = mix(seen.rgb, colour, solid);
  alpha = mix(seen.a, 1.0, solid);`;
  return /* glsl */ `
const vec3 BASE = ${vec3(base)};

vec4 paint(vec3 p, vec3 n, vec3 ray, vec3 lamp) {
  float h = p.z;
  float a = atan(p.y, p.x);
  float speck = sin(1.9 * p.x + 2.0 * sin(1.3 * p.z)) * sin(1.7 * p.y + 2.0 * sin(1.1 * p.x + p.z));
  float facing = -dot(n, ray);
  float lit = dot(n, lamp) + 0.012 * speck;
  // The highlight is a stripe up its side, where the wall faces half way to the lamp.
  float shine = past(30.0 * (0.09 - abs(asin(dot(normalize(n.xy + 1e-5), normalize(vec2(lamp.y - 0.35 * ray.y, 0.35 * ray.x - lamp.x)))))))
    * step(0.0, dot(n.xy, lamp.xy - 0.35 * ray.xy)) * past(h - 4.0) * past(HEIGHT - 5.0 - h) * step(0.1, handle(p));
  float solid = 0.0;
  float alpha = 1.0;
  vec3 colour = BASE;${pattern}

  float above = dot(p - vec3(0.0, 0.0, 0.5 * HEIGHT), UP) - LEVEL;
  vec3 level = p - ray * above / min(dot(ray, UP), -0.05);
  vec3 top = drinkTop(level, lamp);${body}
  if (lid(p) < 0.1) {
    colour = ${vec3(PALETTE.red)} * (1.0 - 0.16 * past(sin(16.0 * a)) * step(n.z, 0.6));
    colour = mix(colour, ${vec3(PALETTE.cream)}, past(2.2 - length(p.xy)));
    alpha = 1.0;
  }
  colour = mix(colour, SHADE, 0.13 * past(14.0 * (0.22 - lit)) + 0.11 * past(9.0 * (-0.2 - lit)));
  colour = mix(colour, LAMP_COLOUR, 0.12 * past(20.0 * (lit - 0.72)));
  shine *= ${float(0.6 * gloss)};
  return vec4(mix(colour, vec3(1.0), shine), max(alpha, shine));
}`;
}

/**
 * A gouache surface of revolution, found by marching a ray through its distance field. Its values
 * are its axis and the height of its foam; its handle's direction and whether it is sealed; which
 * way is up in its own frame, and the drink's level that way; and the drink's colour and cover.
 */
export function vesselShader(vessel: Vessel, look: VesselLook): Shaded {
  const glsl = /* glsl */ `
#define FOAM uValues[0].w
#define SEALED uValues[1].w
#define UP uValues[2].xyz
#define LEVEL uValues[2].w
#define DRINK uValues[3]
#define FILLED step(0.001, DRINK.a)
#define FOAM_COLOUR mix(DRINK.rgb, LAMP_COLOUR, 0.7)
const float HEIGHT = ${float(vessel.height)};
const float REACH = ${float(reachOf(vessel, look))};
const float WALL = ${float(look.wall)};
const vec3 SHADE = ${vec3('#4a2450')};
const vec3 LAMP_COLOUR = ${vec3('#fffbe8')};
float pixel;

float past(float cells) {
  return smoothstep(-pixel, pixel, cells);
}
${shapeGlsl(vessel, look)}

// The drink from above: a paler ring where it meets the wall, the wall's shadow, and a glint.
vec3 drinkTop(vec3 at, vec3 lamp) {
  float inset = -outside(at) - 2.0 * WALL;
  vec2 towards = normalize(lamp.xy + 1e-5);
  vec3 colour = mix(DRINK.rgb, LAMP_COLOUR, ${look.lining ? '0.04' : '0.24'} + 0.25 * past(0.9 - inset));
  colour = mix(colour, SHADE, 0.16 * past(outside(at + vec3(2.8 * towards, 0.0)) + 2.0 * WALL));
  float arc = past(0.55 - abs(inset - 3.0) - 9.0 * max(0.0, 0.88 + dot(normalize(at.xy + 1e-5), towards)));
  return mix(colour, LAMP_COLOUR, 0.5 * arc);
}
${paintGlsl(look)}

bool isOpenAir(vec3 p) {
  return p.z > HEIGHT - 2.0 * WALL || outside(p) > -WALL;
}

vec4 shade(vec2 square) {
  vec2 at = square * REACH;
  pixel = 0.75 * fwidth(at.x);
  vec3 axis = uValues[0].xyz;
  mat3 frame = mat3(uValues[1].xyz, cross(axis, uValues[1].xyz), axis);
  vec2 spine = 0.5 * HEIGHT * axis.xy;
  float off = length(at - spine * clamp(dot(at, spine) / max(dot(spine, spine), 1e-4), -1.0, 1.0));
  if (off > ${float(widthOf(vessel, look))}) return vec4(0.0);

  vec3 ray = vec3(0.0, 0.0, -1.0) * frame;
  vec3 p = vec3(at, REACH) * frame + vec3(0.0, 0.0, 0.5 * HEIGHT);
  float gone = 0.0;
  float d = 99.0;
  // How near the ray came to something that it then passed: that is an outline.
  float passed = 99.0;
  for (int n = 0; n < 64 && d > 0.02 && gone < 2.0 * REACH; n++) {
    float last = d;
    d = shape(p + ray * gone);
    if (d > last && isOpenAir(p + ray * gone)) passed = min(passed, last);
    gone += d > 0.02 ? max(0.85 * d, 0.12) : d;
  }
  vec4 colour = vec4(0.0);
  float line = past(${float(OUTLINE)} - passed);
  if (gone < 2.0 * REACH) {
    p += ray * gone;
    vec2 e = vec2(0.06, -0.06);
    vec3 n = normalize(e.xyy * shape(p + e.xyy) + e.yyx * shape(p + e.yyx) + e.yxy * shape(p + e.yxy) + e.xxx * shape(p + e.xxx));
    colour = paint(p, n, ray, vec3(${LIGHT.x}, ${LIGHT.y}, ${LIGHT.z}) * frame);
    colour.rgb *= colour.a;
    // A wall that turns away joins its outline smoothly.
    if (isOpenAir(p)) line = max(line, 1.0 - smoothstep(0.0, 0.6 * sqrt(pixel), -dot(n, ray)));
  }
  return mix(colour, vec4(mix(BASE, ${vec3('#2e1830')}, 0.55), 1.0), line);
}`;
  return { glsl };
}
