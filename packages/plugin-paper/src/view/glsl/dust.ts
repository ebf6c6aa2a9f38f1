/** Dust, from fine powder to pieces that are big enough to count. */
export const DUST: string = /* glsl */ `
vec3 motleyColour(vec3 own, float lot, float motley) {
  vec3 hue = 0.5 + 0.5 * cos(6.283 * (floor(6.0 * lot) / 6.0 + vec3(0.04, 0.38, 0.67)));
  return mix(own, 0.05 + 0.93 * hue * hue, motley);
}

// One piece at most in each square of a grid, there or not by the depth of the dust at its middle.
// The coarsest are round, finer ones are sticks, and the finest taper like seeds.
vec3 withPieces(vec3 under, vec2 cell, float size, int layer) {
  vec2 shift = size * vec2(0.37, 0.61) * float(layer);
  vec2 corner = floor((cell + shift) / size);
  ivec2 i = ivec2(corner) + 977 * layer;
  vec2 middle = (corner + 0.5 + 0.16 * (vec2(speck(i + 17), speck(i + 43)) - 0.5)) * size - shift;
  vec4 dust = quickAt(uTop, middle, 1.0);
  if (dust.a < 1e-3) return under;
  vec3 kind = quickAt(uTop, middle, 2.0).xyz / dust.a;
  bool isRound = size > 5.0;
  if (kind.x < 0.75 || isRound != (kind.x > 0.93) || speck(i) > 0.9 - 0.9 * exp(-5.0 * dust.a)) return under;

  float turn = 3.1416 * speck(i + 71), radius = size * (isRound ? 0.34 : 0.12);
  vec2 spine = vec2(cos(turn), sin(turn)), off = cell - middle;
  float reach = 0.34 * size - radius;
  float along = clamp(dot(off, spine), -reach, reach);
  if (kind.x < 0.81) {
    along = clamp(along, -0.5 * reach, reach);
    radius *= 1.35 - 0.85 * along / reach;
  }
  off = (off - spine * along) / radius;
  float soft = 0.7 * uPixel / radius, rim = length(off);
  under *= 1.0 - vec3(0.42, 0.42, 0.34) * smoothstep(1.2, 0.85, length(off + SUN.xy * (isRound ? 0.2 : 0.5)));
  vec2 slope = -1.1 * off * min(rim, 1.0) * min(rim, 1.0);
  vec3 colour = motleyColour(dust.rgb / dust.a, speck(i + 5), kind.y) * min(0.5 + 0.5 * lightOn(slope), 1.15);
  return mix(under, mix(colour, vec3(1.0), 0.6 * glintOn(slope, 0.8)), smoothstep(1.0 + soft, 1.0 - soft, rim));
}

vec3 withPowder(vec3 under, vec2 cell, vec4 dust, vec3 kind) {
  float grit = kind.x, perCell = min(mix(2.6, 1.1, grit), 0.8 / uPixel);
  vec3 grains = turnedBumps(cell, perCell, vec2(0.92, 0.39));
  // Coarse grains must lie deeper before they hide the paper.
  float hiding = mix(7.0, 1.7, smoothstep(0.35, 0.7, grit));
  float cover = smoothstep(-0.12, 0.12, 0.62 - 1.2 * exp(-hiding * dust.a) + grains.x);
  vec3 heap = reliefAt(uTop, cell, 1, vec4(0.0, 0.0, 0.0, 1.0));
  vec2 slope = 1.3 * heap.yz + (0.1 + 0.45 * grit) * grains.yz;
  ivec2 flake = ivec2(floor(mat2(0.92, 0.39, -0.39, 0.92) * cell * perCell + 0.5));
  vec3 colour = motleyColour(dust.rgb / dust.a, speck(flake + 5), kind.y);
  colour *= mix(vec3(0.55, 0.53, 0.6), vec3(1.0), min(lightOn(slope), 1.25)) * (1.0 + 0.5 * grit * grains.x);
  // Each flake is a mirror at its own angle: most are dull, and a few catch the window.
  float facing = speck(flake + 29);
  colour = mix(colour, mix(colour * (0.45 + facing), vec3(1.0), smoothstep(0.82, 0.9, facing)), kind.z);
  return mix(under, colour, cover);
}

// The depth of the dust round a point, and its slope, with single drops smoothed away.
vec3 driftAt(vec2 cell) {
  vec3 drift = vec3(0.0);
  for (int n = 0; n < 8; n++) {
    vec2 way = vec2(cos(0.7854 * float(n) + 0.3), sin(0.7854 * float(n) + 0.3));
    drift += quickAt(uTop, cell + way * (n % 2 == 0 ? 3.2 : 1.7), 1.0).a * vec3(0.125, 0.1 * way);
  }
  return drift;
}

// Pale, fine powder lies in soft drifts, in a haze of specks. It shows by the shade that it lies in.
vec3 withFlour(vec3 under, vec2 cell, vec3 own, float depth, vec3 drift) {
  float perCell = min(2.4, 0.6 / uPixel), soft = mix(drift.x, depth, 0.25);
  float grains = turnedBumps(cell, perCell, vec2(0.92, 0.39)).x;
  float lee = turnedBumps(cell + SUN.xy * 0.8 / perCell, perCell, vec2(0.92, 0.39)).x;
  float lying = 0.62 - 1.1 * exp(-7.0 * soft);
  float damp = smoothstep(1.0, 2.6, goopDepthAt(cell));
  vec3 shade = vec3(0.62, 0.57, 0.52) * own;
  under *= mix(vec3(1.0), shade, (0.5 - 0.45 * damp) * (smoothstep(0.0, 0.1, drift.x) + smoothstep(-0.1, 0.25, lying + lee)));
  float light = lightOn(2.6 * drift.yz / (1.0 + 1.5 * length(drift.yz)));
  vec3 colour = mix(shade, mix(own, vec3(1.0), 0.6), clamp(0.93 + 1.1 * (light - 1.0) + 0.16 * grains, 0.1, 1.05));
  // A heap of goop shows through the powder on it.
  return mix(under, colour, smoothstep(-0.15, 0.25, lying + grains - damp * (lying + 0.1)));
}

// Pale grit is a scatter of little cubes, each with a darker edge. More of them lie where it is deeper.
vec3 withCrystals(vec3 under, vec2 cell, vec3 own, int layer) {
  float size = max(2.3, 5.0 * uPixel);
  vec2 shift = size * vec2(0.37, 0.61) * float(layer);
  vec2 corner = floor((cell + shift) / size);
  ivec2 i = ivec2(corner) + 977 * layer;
  vec2 middle = (corner + 0.5 + 0.2 * (vec2(speck(i + 17), speck(i + 43)) - 0.5)) * size - shift;
  if (speck(i) > 0.6 - 0.6 * exp(-5.0 * quickAt(uTop, middle, 1.0).a)) return under;
  float turn = 1.571 * speck(i + 71), reach = size * (0.2 + 0.09 * speck(i + 5));
  vec2 off = (cell - middle) / reach, side = abs(mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * off);
  float rim = max(side.x, side.y), soft = 0.5 * uPixel / reach;
  vec3 edge = own * mix(0.82, 0.4, smoothstep(0.6, -0.6, dot(off, SUN.xy)));
  vec3 face = mix(own, vec3(1.0), smoothstep(0.0, 0.5, speck(i + 29)));
  return mix(under, mix(face, edge, smoothstep(0.78 - soft, 0.78 + soft, rim)), smoothstep(1.12 + soft, 1.12 - soft, rim));
}

vec3 withPale(vec3 under, vec2 cell, vec3 own, float depth, vec3 drift, float grit) {
  if (grit < 0.5) return withFlour(under, cell, own, depth, drift);
  under *= mix(vec3(1.0), 0.84 * sqrt(own), smoothstep(0.0, 0.2, drift.x));
  under = mix(under, sqrt(own), smoothstep(0.2, 0.9, drift.x));
  for (int layer = 0; layer < 3; layer++) under = withCrystals(under, cell, own, layer);
  return under * mix(1.0, min(lightOn(1.5 * drift.yz), 1.08), 0.45);
}

vec4 aroundAt(vec2 cell, float plane) {
  const vec2 WAY = vec2(2.3, 0.7), OTHER = vec2(-0.7, 2.3);
  return quickAt(uTop, cell + WAY, plane) + quickAt(uTop, cell - WAY, plane)
    + quickAt(uTop, cell + OTHER, plane) + quickAt(uTop, cell - OTHER, plane);
}

vec3 withDust(vec3 under, vec2 cell) {
  vec4 dust = smoothAt(uTop, cell, 1.0);
  float blocker = quickAt(uTop, cell + SUN.xy * 1.6, 1.0).a;
  vec4 around = dust + aroundAt(cell, 1.0);
  if (around.a > 1e-4) {
    vec3 own = around.rgb / around.a;
    vec4 kinds = quickAt(uTop, cell, 2.0) + aroundAt(cell, 2.0);
    float grit = kinds.x / (kinds.a + 1e-6);
    if (min(own.r, min(own.g, own.b)) > 0.66 && grit < 0.75 && kinds.a > 1e-4)
      return withPale(under, cell, own, dust.a, driftAt(cell), grit);
  }
  if (dust.a + blocker > 1e-3) {
    vec3 kind = (smoothAt(uTop, cell, 2.0) + quickAt(uTop, cell + SUN.xy * 1.6, 2.0)).xyz / (dust.a + blocker);
    if (kind.x < 0.75) {
      under *= 1.0 - vec3(0.26, 0.27, 0.22) * smoothstep(0.0, 0.45, blocker);
      return dust.a < 1e-3 ? under : withPowder(under, cell, dust, kind);
    }
  }
  for (int layer = 0; layer < 2; layer++)
    under = withPieces(withPieces(under, cell, 4.6, layer), cell, 8.0, layer);
  return under;
}
`;
