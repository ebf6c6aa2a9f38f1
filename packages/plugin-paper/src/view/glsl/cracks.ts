/** What has broken into plates: charred paper, and ice. */
export const CRACKS: string = /* glsl */ `
// Plates about one unit across: how far this is from the nearest crack, and two numbers for its plate.
vec3 platesAt(vec2 p) {
  ivec2 home = ivec2(floor(p)), own = home;
  float nearest = 9.0, second = 9.0;
  for (int n = 0; n < 9; n++) {
    ivec2 i = home + ivec2(n % 3, n / 3) - 1;
    float far = length(vec2(i) + vec2(speck(i), speck(i + 57)) - p);
    second = min(second, max(far, nearest));
    if (far < nearest) own = i;
    nearest = min(nearest, far);
  }
  return vec3(second - nearest, speck(own + 19) - 0.5, speck(own + 73) - 0.5);
}

// Paper goes from gold through brown to charcoal, which cracks into flakes with ash along their edges.
vec3 scorched(vec3 sheet, float level, vec2 cell, float tooth) {
  if (level < 0.002) return sheet;
  vec3 drift = turnedBumps(cell, 0.16, vec2(0.6, 0.8));
  float scorch = min(level * (1.0 + (1.0 - level) * (0.7 * tooth + 0.5 * drift.x)), 1.0);
  vec3 colour = sheet * exp(-scorch * (vec3(0.2, 2.1, 5.2) + scorch * vec3(2.9, 1.8, -0.9)));
  if (level < 0.8) return colour;
  vec3 flake = platesAt(cell / 6.5 + 0.2 * drift.yz + 0.12 * tooth);
  float ash = smoothstep(-0.15, 0.5, turnedBumps(cell, 0.05, vec2(0.28, -0.96)).x + 0.15 * flake.z + 0.3 * tooth);
  vec3 charcoal = mix(vec3(0.04, 0.028, 0.026), vec3(0.12, 0.1, 0.098), ash * (0.45 + 0.55 * smoothstep(0.45, 0.05, flake.x)));
  charcoal *= (1.0 + 0.2 * flake.y + 0.7 * tooth) * mix(0.6 - 0.8 * drift.x, 1.0, smoothstep(0.0, 0.06 + 0.1 * uPixel, flake.x));
  return mix(colour, charcoal, smoothstep(0.8, 1.0, level));
}

// Ice is cool where it has no colour of its own, with facets that catch the light and white cracks.
vec3 iced(vec3 colour, vec3 own, vec2 cell, float iciness) {
  vec3 facet = platesAt(mat2(0.8, 0.6, -0.4, 0.62) * cell / 12.0);
  vec3 cool = colour * mix(vec3(1.0), vec3(0.5, 0.79, 1.1), min(own.r, min(own.g, own.b)));
  float bloom = 0.16 + 0.24 * facet.y + 0.22 * smoothstep(0.35, 0.0, facet.x) * (facet.z + 0.5);
  float crack = smoothstep(0.03 + 0.08 * uPixel, 0.0, facet.x) * smoothstep(-0.25, 0.15, bumps(0.09 * cell).x);
  return mix(colour, mix(cool, vec3(0.93, 0.98, 1.0), max(bloom, 0.85 * crack)), iciness);
}
`;
