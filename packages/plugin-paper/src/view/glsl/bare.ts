import { SPOTS_PER_CELL } from '../../marks/spots';

/** The bare sheet, and what is printed on it. */
export const BARE: string = /* glsl */ `
vec3 linearOf(vec3 shown) {
  return mix(shown / 12.92, pow((shown + 0.055) / 1.055, vec3(2.4)), step(0.04045, shown));
}

// The stock's tooth, gloss and fibres.
vec3 finish() {
  return texelFetch(uStock, ivec3(1, 0, 0), 0).xyz;
}

// From 0 for a pale stock to 1 for a black one.
float darkness() {
  return smoothstep(0.45, 0.25, dot(texelFetch(uStock, ivec3(0), 0).rgb, vec3(0.3, 0.6, 0.1)));
}

// The tooth is finer than a cell. It fades out where pixels are too big to show it.
vec3 toothAt(vec2 cell) {
  return finish().x * (turnedBumps(cell, 0.75, vec2(0.8, 0.6)) * 0.6 * smoothstep(1.3, 0.5, uPixel)
    + turnedBumps(cell, 1.7, vec2(0.47, -0.88)) * 0.4 * smoothstep(0.7, 0.28, uPixel));
}

// A colour as the sheet shows it: lit by its tooth and dents, and scorched.
vec3 sheetOf(vec3 colour, vec2 cell, vec3 tooth) {
  vec4 sheet = smoothAt(uSheet, cell, 0.0);
  vec4 rise = quickAt(uSheet, cell - SUN.xy * 1.2, 0.0) - quickAt(uSheet, cell + SUN.xy * 1.2, 0.0);
  float light = 1.0 + 0.04 * rise.r - 0.1 * dot(tooth.yz, SUN.xy) - 0.75 * rise.g - 0.14 * sheet.g;
  return scorched(colour * light, sheet.b, cell, tooth.x);
}

// One short, bent hair at most in each square of a grid. It is 1 on a pale one and -1 on a dark one.
float hairAt(vec2 cell, int layer) {
  vec2 p = cell / 7.0 + 0.37 * float(layer);
  ivec2 i = ivec2(floor(p)) + 311 * layer;
  float turn = 3.1416 * speck(i), reach = 0.12 + 0.26 * speck(i + 5);
  vec2 way = vec2(cos(turn), sin(turn)), off = fract(p) - 0.35 - 0.3 * vec2(speck(i + 17), speck(i + 43));
  float along = dot(off, way), aside = dot(off, vec2(-way.y, way.x)) + 2.0 * (speck(i + 71) - 0.5) * along * along;
  float width = max(0.035, 0.14 * uPixel);
  return smoothstep(width, 0.0, abs(aside)) * smoothstep(reach, 0.5 * reach, abs(along)) * (2.0 * speck(i + 29) - 1.0) * 0.035 / width;
}

vec3 bareSheet(vec2 cell, vec3 tooth) {
  vec3 colour = linearOf(quickAt(uPrinted, cell, 0.0).rgb);
  float fibres = finish().z;
  if (fibres > 0.0) {
    float pulp = turnedBumps(cell, 0.06, vec2(0.6, 0.8)).x + turnedBumps(cell, 0.23, vec2(0.96, 0.28)).x;
    colour *= 1.0 + fibres * (1.0 + 4.0 * darkness()) * (0.045 * pulp + 0.26 * (hairAt(cell, 0) + hairAt(cell, 1)));
  }
  return sheetOf(colour, cell, tooth);
}

// A glossy sheet mirrors the window's panes, as two slanting bands.
vec3 withSheen(vec3 colour, vec2 cell) {
  float gloss = finish().y;
  if (gloss == 0.0) return colour;
  float across = dot(cell / PAGE, vec2(0.62, 0.38)) + 0.012 * bumps(0.012 * cell).x;
  float panes = smoothstep(0.1, 0.06, abs(across - 0.27)) + 0.8 * smoothstep(0.034, 0.012, abs(across - 0.43));
  return mix(colour * (1.0 - 0.13 * gloss * (0.5 + across) * (1.0 - panes)), vec3(1.0), 0.07 * gloss * panes);
}

// Printed lines are dark, or pale on a dark stock.
vec3 withLines(vec3 colour, vec2 cell) {
  if (quickAt(uPrinted, cell, 0.0).a == 0.0) return colour;
  float line = smoothIn(uPrinted, ${SPOTS_PER_CELL}.0 * cell, ${SPOTS_PER_CELL}.0 * PAGE, 0.0).a;
  float soft = clamp(0.8 * uPixel, 0.18, 0.44);
  colour = mix(sqrt(max(colour, 0.0)), mix(vec3(0.15, 0.13, 0.15), vec3(0.93, 0.92, 0.88), darkness()), smoothstep(0.44 - soft, 0.44 + soft, line));
  return colour * colour;
}
`;
