import { type Art, art, LIGHT, PALETTE, type Shaded, tones, vec3 } from '@splodge/view';
import { LUG, LUG_PITCH, TYRE_HALF_WIDTH, TYRE_RADIUS } from '../tyre/tyre';
import { around } from './look';

const rubber = tones('#4d4659');
const rim = tones(PALETTE.yellow);
const cap = tones(PALETTE.red);

/** Cells. The shader's square reaches this far along the tyre and across it. */
export const TYRE_BOX = { along: TYRE_RADIUS + 2, across: 76 } as const;
/** The sine of the angle from which it is seen, so that its hub shows. */
const SLANT = 0.46;
const float = (value: number): string => value.toFixed(4);

/**
 * The tyre, rolling along x, with its hub towards +y. Its values are how far it has rolled, which side
 * of it is towards +y (1 for the right), and the cosine and sine of its heading. Its texels are its lanes.
 */
export const tyreShader: Shaded = {
  glsl: /* glsl */ `
const float R = ${float(TYRE_RADIUS)}, W = ${float(TYRE_HALF_WIDTH)}, PITCH = ${float(LUG_PITCH)};
const float S = ${float(SLANT)}, C = ${float(Math.sqrt(1 - SLANT * SLANT))}, DEEP = 8.0;
const int SHELLS = 10;

// Negative on a lug, for a point so many radians forward of the top.
float toLug(float forward, float across) {
  float around = uValues[0].x + R * (3.14159 - forward);
  float nearest = 99.0;
  for (int n = -1; n <= 1; n++) {
    float lug = floor(around / PITCH + 0.5) + float(n);
    vec2 p = vec2(around - lug * PITCH, across * uValues[0].y * (1.0 - 2.0 * mod(lug, 2.0)));
    p -= vec2(${float(LUG.sweep / 2)}, ${float(LUG.inner)});
    vec2 spine = vec2(${float(-LUG.sweep)}, ${float(LUG.outer - LUG.inner)});
    nearest = min(nearest, length(p - spine * clamp(dot(p, spine) / dot(spine, spine), 0.0, 1.6)));
  }
  return nearest - ${float(LUG.radius + 0.8)};
}

vec3 over(vec3 under, vec3 colour, float outside, float pixel) {
  return mix(colour, under, smoothstep(-pixel, pixel, outside));
}

vec3 sidewall(vec2 p, float pixel) {
  float r = length(p);
  float soft = pixel * 1.6;
  float turn = atan(p.x, -p.y) - uValues[0].x / R;
  vec3 colour = mix(${vec3(rubber.base)}, ${vec3(rubber.light)}, 0.3 * smoothstep(9.0, 5.0, abs(r - 54.0)) * smoothstep(10.0, -30.0, p.y));
  colour = over(colour, ${vec3(rubber.outline)}, r - 41.0, soft);
  colour = over(colour, ${vec3(rim.base)}, r - 38.5, soft);
  colour = over(colour, ${vec3(rim.outline)}, r - 32.5, soft);
  colour = over(colour, ${vec3(rim.shade)}, r - 31.5, soft);
  colour = over(colour, ${vec3(rim.base)}, max(r - 31.5, length(p - vec2(0.0, 7.0)) - 30.0), soft);
  float spoke = mod(turn, 1.0472) - 0.5236;
  colour = over(colour, ${vec3(rubber.outline)}, length(r * vec2(cos(spoke), sin(spoke)) - vec2(21.5, 0.0)) - 5.2, soft);
  colour = over(colour, ${vec3(cap.outline)}, r - 12.0, soft);
  colour = over(colour, ${vec3(cap.base)}, r - 10.6, soft);
  return over(colour, ${vec3(cap.light)}, length(p - vec2(-3.0, -3.5)) - 3.6, soft);
}

vec4 shade(vec2 square) {
  vec2 p = square * vec2(${float(TYRE_BOX.along)}, ${float(TYRE_BOX.across)});
  float pixel = 0.6 * length(fwidth(p));
  p.y += 8.0;
  vec2 light = vec2(dot(vec2(${LIGHT.x}, ${LIGHT.y}), uValues[0].zw), ${LIGHT.z});
  vec4 seen = vec4(0.0);

  // Shells from the floor of the grooves out to the tops of the lugs.
  for (int shell = 0; shell <= SHELLS; shell++) {
    float height = float(shell) / float(SHELLS);
    float radius = R - DEEP * (1.0 - height);
    float x = clamp(p.x / radius, -1.0, 1.0);
    float up = sqrt(1.0 - x * x);
    float across = (p.y + radius * up * S) / C;
    // Seen edge on, the shells would part like a comb, so there the grooves are filled.
    float filled = shell < SHELLS ? smoothstep(0.62, 0.4, up) : 0.0;
    float aside = max(-across, across - filled * radius * up * S / C) - W;
    float outside = max(abs(p.x) - min(radius, R - 2.5), aside * mix(0.5, 1.0, up));
    if (shell > 0) outside = max(outside, (toLug(asin(x), across) - 16.0 * filled) * mix(0.35, 1.0, up));
    float lit = smoothstep(0.1, 0.95, dot(vec2(x, up), light));
    vec3 colour = mix(${vec3('#241d2e')}, ${vec3(rubber.shade)}, shell == 0 ? 0.35 * lit : 0.25 + 0.5 * height);
    if (shell == SHELLS) {
      vec4 paint = texture(uTexels, vec2(0.5, 0.5 + 0.5 * uValues[0].y * across / W));
      colour = mix(${vec3(rubber.base)}, ${vec3('#8b849b')}, lit);
      colour = mix(colour, paint.rgb / max(paint.a, 0.01) * (0.7 + 0.3 * lit), smoothstep(0.03, 0.6, paint.a));
      colour = mix(colour, vec3(1.0, 0.98, 0.91), 0.2 * lit * smoothstep(-2.2, -1.6, outside));
      colour = over(${vec3(rubber.outline)}, colour, outside + 0.7, pixel);
    }
    seen = mix(vec4(colour, 1.0), seen, smoothstep(-pixel, pixel, outside));
  }

  vec2 side = vec2(p.x, (p.y - W * C) / S);
  float r = length(side);
  float edge = min(r - R + DEEP, max(r - R, toLug(atan(side.x, -side.y), W)));
  vec3 wall = over(${vec3(rubber.outline)}, sidewall(side, pixel), edge + 1.2, pixel);
  return mix(vec4(wall, 1.0), seen, smoothstep(-1.6 * pixel, 1.6 * pixel, edge));
}`,
};

/** Only its shadow is drawn. */
export const tyreOutline: Art = art(
  [-76, -40, 152, 80],
  `<rect x="-${TYRE_RADIUS}" y="-38" width="${2 * TYRE_RADIUS}" height="76" rx="60" ry="30"/>`,
);

export const tyreIcon: Art = art(
  [-42, -42, 84, 84],
  `<g fill="${rubber.base}" stroke="${rubber.outline}" stroke-width="1.6">
    ${around(14, () => '<path d="M-5.6-30L-3.6-39.4H5L4.6-30Z"/>')}<circle r="34"/>
  </g>
  <path d="M-27-7A28 28 0 0 1-3-27.8" fill="none" stroke="${rubber.light}" stroke-width="3.4"/>
  <circle r="20" fill="${rim.base}" stroke="${rubber.outline}" stroke-width="2.2"/>
  <circle r="15.6" fill="none" stroke="${rim.shade}" stroke-width="1.4"/>
  ${around(6, () => `<circle cy="-10.6" r="2.5" fill="${rubber.outline}"/>`)}
  <circle r="5.6" fill="${cap.base}" stroke="${cap.outline}" stroke-width="1.2"/>`,
);

/** The way that the tyre will go, pointing right. */
export const arrowArt: Art = art(
  [-40, -20, 84, 40],
  `<g fill="${rim.base}" stroke="${rim.outline}" stroke-width="1.1">
    ${[-36, -12, 12].map((x) => `<path d="M${x}-17H${x + 13}L${x + 28} 0L${x + 13} 17H${x}L${x + 15} 0Z"/>`).join('')}
  </g>`,
);
