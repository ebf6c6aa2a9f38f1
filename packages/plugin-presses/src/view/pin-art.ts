import { type Art, art, colourNumber, PALETTE, type Shaded, tones } from '@splodge/view';
import { PIN_RADIUS, PIN_REACH } from '../pin';

const wood = { ...tones('#ecc189'), outline: tones(PALETTE.brown).shade };
const grip = tones(PALETTE.red);

const HANDLE = `
  <path d="M35-2.3H41V2.3H35Z" fill="${wood.shade}" stroke="${wood.outline}" stroke-width=".7"/>
  <path d="M39-3Q39-4 40.4-3.8Q42-3.6 43-2.6Q48-5 54-4.8Q59.6-4.4 59.6 0T54 4.8Q48 5 43 2.6Q42 3.6 40.4 3.8Q39 4 39 3Z"
    fill="${grip.base}" stroke="${grip.outline}" stroke-width=".8"/>
  <path d="M45 2.2Q49 3.5 54 3.3Q56.8 3 57.8 1.4" fill="none" stroke="${grip.shade}" stroke-width="1.9"/>
  <path d="M46-1.6Q50-3 55-2.6" fill="none" stroke="${grip.light}" stroke-width="1.4"/>`;

const BODY = `${HANDLE}<g transform="scale(-1 1)">${HANDLE}</g>
  <rect x="-36" y="-8" width="72" height="16" rx="3" fill="${wood.base}"/>
  <path d="M-34 5.6H34" stroke="${wood.shade}" stroke-width="3.6"/>
  <path d="M-30-4H30" stroke="${wood.light}" stroke-width="2.8"/>
  <path d="M-27 0q10-1.4 20 0M3 1.2q12 1.2 24-.6" fill="none" stroke="${wood.shade}" stroke-width=".7"/>
  <rect x="-36" y="-8" width="72" height="16" rx="3" fill="none" stroke="${wood.outline}" stroke-width=".9"/>`;

/** From above, lying along x. */
export const pinArt: Art = art([-61, -9, 122, 18], BODY);

export const pinIcon: Art = art(
  [-40, -40, 80, 80],
  `<g transform="rotate(-42) scale(.82 1.35)">${BODY}</g>`,
);

function vec3(colour: string): string {
  return `vec3(${[16, 8, 0].map((shift) => (colourNumber(colour) >> shift) & 255).join(', ')}) / 255.0`;
}

/**
 * The barrel, whose grain and paint turn. Its values are its turns, whether it is painted, which
 * way along y it rolls (1 or −1), and how far the light is along y.
 */
export const barrel: Shaded = {
  glsl: /* glsl */ `
vec4 shade(vec2 p) {
  vec2 size = vec2(${PIN_REACH}.0, ${PIN_RADIUS}.0);
  float pixel = length(fwidth(p * size)) * 0.7;
  vec2 corner = abs(p * size) - size + 3.0;
  float edge = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - 3.0;
  float way = uValues[0].z;
  float around = uValues[0].x + 0.5 - way * asin(clamp(p.y, -1.0, 1.0)) / 6.2832;
  float along = -way * p.x;

  float a = 6.2832 * around;
  float rings = sin(7.0 * a + 1.5 * sin(3.3 * along + 2.0 * a) + 0.8 * sin(7.0 * along - a));
  float streak = smoothstep(0.72, 0.95, rings) * smoothstep(-0.7, 0.3, sin(4.0 * along + 3.0 * a));
  vec3 colour = mix(${vec3(wood.base)}, ${vec3(PALETTE.brown)}, 0.42 * streak);
  if (uValues[0].y > 0.5) {
    vec4 paint = texture(uTexels, vec2(around, 0.5 + 0.5 * along));
    float cover = smoothstep(0.08, 0.5, paint.a);
    colour = mix(colour, paint.rgb / max(paint.a, 0.01), cover);
  }

  float lit = p.y - 0.7 * uValues[0].w;
  colour = mix(colour, vec3(0.29, 0.14, 0.31), 0.24 * smoothstep(0.78, 0.92, abs(lit)));
  float shine = smoothstep(0.22, 0.14, abs(lit)) * smoothstep(0.9, 0.8, abs(p.x));
  colour = mix(colour, vec3(1.0, 0.98, 0.91), 0.42 * shine);
  colour = mix(colour, ${vec3(wood.outline)}, smoothstep(-pixel, pixel, edge + 0.55));
  return vec4(colour, 1.0) * smoothstep(0.0, -pixel, edge);
}`,
};
