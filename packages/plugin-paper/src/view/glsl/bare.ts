/** The bare sheet. */
export const BARE: string = /* glsl */ `
const vec3 PAPER_WHITE = vec3(0.945, 0.92, 0.855);

// The tooth is finer than a cell. It fades out where pixels are too big to show it.
vec3 toothAt(vec2 cell) {
  return turnedBumps(cell, 0.75, vec2(0.8, 0.6)) * 0.6 * smoothstep(1.3, 0.5, uPixel)
    + turnedBumps(cell, 1.7, vec2(0.47, -0.88)) * 0.4 * smoothstep(0.7, 0.28, uPixel);
}

// A colour as the sheet shows it: lit by its tooth and dents, and scorched.
vec3 sheetOf(vec3 colour, vec2 cell, vec3 tooth) {
  vec4 sheet = smoothAt(uSheet, cell, 0.0);
  vec4 rise = quickAt(uSheet, cell - SUN.xy * 1.2, 0.0) - quickAt(uSheet, cell + SUN.xy * 1.2, 0.0);
  float light = 1.0 + 0.04 * rise.r - 0.1 * dot(tooth.yz, SUN.xy) - 0.75 * rise.g - 0.14 * sheet.g;
  return scorched(colour * light, sheet.b, cell, tooth.x);
}

vec3 bareSheet(vec2 cell, vec3 tooth) {
  return sheetOf(PAPER_WHITE, cell, tooth);
}
`;
