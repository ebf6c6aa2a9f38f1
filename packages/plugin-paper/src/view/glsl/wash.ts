/** Watercolour and water on the sheet. */
export const WASH: string = /* glsl */ `
float loadOf(vec4 colours, vec4 more) {
  return dot(colours, vec4(1.0)) + more.x;
}

// Smoothing hides the cells but blurs every edge. So where the pigment steps up sharply, this
// brings the step back, along a line that the tooth breaks up. A soft bleed is left alone.
void sharpenEdge(vec2 cell, float tooth, inout vec4 colours, inout vec4 more) {
  vec2 slope = vec2(
    dot(quickAt(uWash, cell + vec2(1.0, 0.0), 0.0) - quickAt(uWash, cell - vec2(1.0, 0.0), 0.0), vec4(1.0)),
    dot(quickAt(uWash, cell + vec2(0.0, 1.0), 0.0) - quickAt(uWash, cell - vec2(0.0, 1.0), 0.0), vec4(1.0)));
  if (dot(slope, slope) < 1e-6) return;
  vec2 up = normalize(slope) * 1.5;
  vec4 lowColours = quickAt(uWash, cell - up, 0.0);
  float low = dot(lowColours, vec4(1.0));
  float high = dot(quickAt(uWash, cell + up, 0.0), vec4(1.0));
  float here = dot(colours, vec4(1.0));
  if (high <= low || here <= low) return;
  float t = (here - low) / (high - low);
  float soft = 0.07 + 0.25 * uPixel;
  float gain = smoothstep(0.46 - soft, 0.46 + soft, t - 0.3 * tooth) / clamp(t, 0.65, 1.0);
  gain = mix(1.0, gain, smoothstep(0.25, 0.6, (high - low) / (high + 0.03)));
  colours = max(lowColours + (colours - lowColours) * gain, 0.0);
}

// A deep puddle's rounded shoulder. Reading wide hides the cells along its edge.
vec2 shoulderAt(vec2 cell) {
  vec2 slope = vec2(0.0);
  float deepest = 0.0;
  for (int n = 0; n < 12; n++) {
    vec2 way = vec2(cos(0.5236 * float(n)), sin(0.5236 * float(n)));
    float depth = quickAt(uWash, cell + way * (n % 2 == 0 ? 3.6 : 2.0), 1.0).y;
    slope += way * min(depth, 0.8);
    deepest = max(deepest, depth);
  }
  return 0.24 * slope * smoothstep(0.45, 0.8, deepest);
}

vec3 withWash(vec3 under, vec2 cell, vec3 tooth) {
  // Fibres lead an edge astray, at two sizes.
  vec2 p = cell + 0.24 * tooth.yz + 0.32 * turnedBumps(cell, 0.24, vec2(0.28, 0.96)).yz;
  vec4 colours = smoothAt(uWash, p, 0.0);
  vec4 more = smoothAt(uWash, p, 1.0);
  float water = more.y, damp = min(more.z, 1.0);
  if (loadOf(colours, more) + water + damp < 1e-4) return withMarks(under, cell, tooth);
  float rubbed = min(more.w / (loadOf(colours, more) + 1e-3), 1.0);
  sharpenEdge(p, tooth.x, colours, more);

  // Dry colour is at full strength on the peaks that it reached, and missing between them.
  if (rubbed > 0.01) {
    float peak = tooth.x + 0.35 * turnedBumps(cell, min(3.1, 0.9 / uPixel), vec2(0.96, 0.28)).x;
    float reached = smoothstep(-0.1, 0.1, 1.5 * peak + 0.8 * min(more.w, 1.1) - 0.5);
    float gain = mix(1.0, mix(0.22, 1.0 / clamp(more.w, 0.3, 1.0), reached), rubbed);
    colours *= gain;
    more.x *= gain;
  }

  // Pigment gathers in the tooth's hollows, unless it is still afloat.
  colours *= 1.0 - tooth.x * mix(0.5, 0.3, smoothstep(0.0, 0.25, water)) * smoothstep(1.1, 0.5, water);
  // A child goes over the same place many times. Past full strength it deepens only a little more.
  float load = dot(colours, vec4(1.0)), over = max(load - 1.3, 0.0);
  float eased = (load - over + over / (1.0 + over / 1.1) + 1e-5) / (load + 1e-5);
  vec3 colour = under * pigmentColour(colours * eased, more.x * eased);
  colour = mix(colour, vec3(1.0), 0.5 * smoothstep(0.0, 1.5, more.x) * smoothstep(0.3, 0.0, load));
  colour = withMarks(colour, cell, tooth);

  // Wet paper is darker, and wet colour richer.
  colour *= mix(vec3(1.0), 0.95 * pow(colour, vec3(0.1)), smoothstep(0.0, 0.8, damp));
  if (water < 0.004) return colour;
  vec3 pool = reliefAt(uWash, mix(cell, p, 0.5), 1, vec4(0.0, 1.0, 0.0, 0.0));
  float standing = smoothstep(0.02, 0.16, pool.x);
  vec2 slope = pool.yz * 1.9 / (1.0 + 1.6 * length(pool.yz));
  if (pool.x > 0.25) {
    vec2 swell = 0.07 * turnedBumps(cell, 0.06, vec2(0.6, 0.8)).yz;
    slope = mix(slope, shoulderAt(cell) + swell, smoothstep(0.25, 0.6, pool.x));
  }
  // Clear water would be lost on white paper, so it shows the sky, and even a film has a bright lip.
  float clear = exp(-9.0 * (load + more.x));
  float shallow = smoothstep(0.6, 0.25, pool.x);
  slope *= 1.0 + 2.2 * clear * shallow;
  colour *= mix(vec3(1.0), vec3(0.47, 0.79, 1.1), clear * (0.5 * standing + 0.5 * smoothstep(0.3, 1.2, pool.x)));
  colour *= mix(1.0, 0.62 + 0.38 * lightOn(slope), standing);
  colour *= 1.0 - standing * min(dot(slope, slope), 0.5) * vec3(0.75, 0.5, 0.3);
  return mix(colour, vec3(1.0), 0.75 * standing * glintOn(slope, 1.0));
}
`;
