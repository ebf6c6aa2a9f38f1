/** What lies on top of the sheet: goop, and a floating film. */
export const HEAPS: string = /* glsl */ `
// Set by withGoop: from 0 to 1, how far the goop at this pixel has puffed up.
float puffed = 0.0;

float goopDepthAt(vec2 cell) {
  return quickAt(uGoop, cell, 1.0).y;
}

// How much of the pixel a heap covers. Its foot is cut off, so that the outline is sharp at any depth.
float coverOf(float depth, float uphill, float tooth) {
  float soft = 0.03 + 0.16 * uPixel;
  return smoothstep(0.24 - soft, 0.24 + soft, depth / (min(uphill, 1.2) + 0.02) - 0.08 * tooth);
}

// Round hollows here and there: how far into one this is, and the slope of its wall.
vec3 holesAt(vec2 cell, float holes) {
  vec2 p = mat2(0.8, 0.6, -0.6, 0.8) * cell / 7.5;
  ivec2 i = ivec2(floor(p));
  float radius = mix(0.1, 0.33, speck(i + 91)) * smoothstep(0.0, 0.25, holes - speck(i));
  vec2 off = (fract(p) - 0.5 - (0.85 - 2.0 * radius) * (vec2(speck(i + 17), speck(i + 43)) - 0.5)) / (radius + 1e-3);
  float inside = smoothstep(1.0, 0.8 - 0.5 * uPixel, length(off));
  return vec3(inside, inside * off * mat2(0.8, 0.6, -0.6, 0.8));
}

// The slope of a heap as a whole, without its creases.
vec2 domeAt(vec2 cell) {
  vec2 e = vec2(4.0, 0.0);
  vec2 rise = vec2(goopDepthAt(cell + e.xy) - goopDepthAt(cell - e.xy), goopDepthAt(cell + e.yx) - goopDepthAt(cell - e.yx)) / 8.0;
  return rise / (1.0 + 0.35 * length(rise));
}

// The colour of a coat of goop that is so deep, before it is lit.
vec3 coated(vec3 under, vec3 own, float coat, float clarity) {
  vec3 glaze = under * pow(own, vec3(mix(1.0 - exp(-14.0 * coat), mix(1.5, 1.15, smoothstep(0.85, 1.0, clarity)) * coat / (coat + 1.3), clarity)));
  // On a dark stock no light comes back through a thin coat, so all that shows is what it scatters.
  return mix(glaze, own, max(1.0 - clarity, 0.25 * darkness()) * (1.0 - exp(-(3.5 + 14.0 * darkness()) * coat)));
}

// No sheet is wetted evenly, so the outline of a pool wanders a little.
vec2 wandered(vec2 cell) {
  return cell + 0.8 * turnedBumps(cell, 0.085, vec2(0.88, 0.47)).yz;
}

vec3 withGoop(vec3 under, vec2 cell, vec3 tooth) {
  vec4 near = smoothAt(uGoop, cell, 1.0);
  vec4 blocker = smoothAt(uGoop, cell + SUN.xy * 3.0, 1.0);
  if (near.y + blocker.y < 1e-3) return under;

  // Light that has come through clear goop keeps its colour, so its shadow glows.
  float shadow = smoothstep(0.0, 1.5, blocker.y - 1.3 * near.y);
  if (shadow > 0.0) {
    vec3 through = pigmentColour(smoothAt(uGoop, cell + SUN.xy * 3.0, 0.0) / blocker.y, blocker.x / blocker.y);
    under *= mix(vec3(1.0), mix(vec3(0.42, 0.38, 0.47), 0.85 * through, 0.8 * blocker.w / blocker.y), shadow);
  }
  if (near.y < 1e-3) return under;

  vec3 heap = reliefAt(uGoop, cell, 1, vec4(0.0, 1.0, 0.0, 0.0));
  float depth = heap.x, gloss = near.z / near.y, clarity = near.w / near.y;
  vec3 crumb = quickAt(uGoop, cell, 2.0).xyz / max(goopDepthAt(cell), 1e-3);
  float grit = crumb.x;
  vec3 own = pigmentColour(smoothAt(uGoop, cell, 0.0) / near.y, near.x / near.y);

  // A thin smear takes the paper's tooth, and lets the paper show.
  float thick = smoothstep(0.1, 0.9, depth);
  float coat = depth * (1.0 - 1.1 * tooth.x * (1.0 - thick));
  vec3 colour = coated(under, own, coat, clarity);
  if (crumb.z > 0.01) colour = iced(colour, own, cell, min(crumb.z, 1.0) * smoothstep(0.0, 0.12, depth));

  vec2 slope = heap.yz * 1.25 / (1.0 + 0.35 * length(heap.yz));
  slope += thick * (0.13 * turnedBumps(cell, 0.11, vec2(0.6, 0.8)).yz + 0.7 * grit * tooth.yz);
  // A matt heap this tall has puffed up, as dough does: its skin stretches pale, and blisters.
  puffed = smoothstep(4.0, 6.5, depth) * smoothstep(0.35, 0.25, gloss);
  if (puffed > 0.0) {
    vec3 blister = holesAt(cell, 0.8 * puffed);
    slope = mix(slope, domeAt(cell), 0.7 * puffed) - 0.55 * blister.yz;
    colour = mix(colour, sqrt(colour), puffed * (0.55 + 0.4 * blister.x));
  }
  if (crumb.y > 0.01) {
    vec3 hole = holesAt(cell, crumb.y) * smoothstep(0.8, 1.4, depth);
    slope += 0.9 * hole.yz;
    colour *= mix(vec3(1.0), mix(0.9 * sqrt(own), vec3(1.25), clarity), hole.x);
  }
  // Opaque goop is bright where it faces the light. Clear goop gathers light on its far side.
  float light = lightOn(slope);
  float steep = dot(slope, slope) / (1.0 + dot(slope, slope));
  float lens = 1.0 + 0.75 * dot(slope, SUN.xy) * (1.0 - steep) - 0.5 * steep;
  float lit = mix(0.42 + 0.58 * light, lens, clarity) * (1.0 - 0.25 * shadow);
  // Where goop is dark, light has come further through it: it deepens, and does not go grey.
  float dim = max(1.0 - lit, 0.0);
  colour *= pow(own, vec3(mix(1.6, 0.9, clarity) * dim)) * (lit + mix(0.35, 0.6, clarity) * dim) * (1.0 + 0.5 * grit * tooth.x);
  colour *= mix(vec3(1.0), own, 0.7 * steep);
  // Pale goop that is half clear would be lost on the paper, so it is milky, inside a darker rim.
  float pale = smoothstep(0.48, 0.64, min(own.r, min(own.g, own.b))) * smoothstep(0.0, 0.3, clarity) * smoothstep(0.7, 0.58, clarity);
  colour = mix(colour, vec3(min(lit, 1.0)) * vec3(1.0, 0.995, 0.98), 0.75 * pale * smoothstep(0.0, 0.4, depth));
  // Quite clear goop shows by its edge, where light comes a long way through it.
  colour *= mix(vec3(1.0), 0.8 * own * own, smoothstep(0.85, 1.0, clarity) * smoothstep(0.1, 0.5, length(heap.yz)) * smoothstep(1.3, 0.3, depth));
  colour = mix(colour, vec3(1.0, 0.98, 0.95), smoothstep(0.15, 0.6, depth) * glintOn(slope, gloss));

  // Where the foot is cut off, what shows is whatever thin coat goes on beyond it.
  if (depth > 0.8) return colour;
  vec2 up = 1.5 * heap.yz / (length(heap.yz) + 0.01);
  float beyond = coat;
  // The floor of a gap between two heaps is level, but it is still at their feet.
  float uphill = goopDepthAt(cell + up), walls = 0.0;
  for (int n = 0; n < 4; n++) {
    vec2 way = 1.5 * vec2(cos(0.7854 * float(n)), sin(0.7854 * float(n)));
    float one = goopDepthAt(cell + way), other = goopDepthAt(cell - way);
    uphill = max(uphill, max(one, other));
    walls = max(walls, min(one, other));
    beyond = min(beyond, goopDepthAt(cell - up * float(n) / 3.0));
  }
  colour *= mix(vec3(1.0), vec3(0.62, 0.56, 0.52), pale * smoothstep(0.05, 0.0, beyond) * smoothstep(0.5, 0.25, depth));
  beyond *= 1.0 - smoothstep(1.0, 1.8, walls / (depth + 0.01));
  return mix(coated(under, own, beyond, clarity), colour, coverOf(depth, max(uphill, depth), tooth.x));
}

// How deep a pool stands whose water is thick with white, as milk is.
float milkAt(vec2 cell) {
  vec4 wash = quickAt(uWash, cell, 1.0);
  return min(min(wash.y, 0.5 * wash.x), 0.5);
}

// Such a pool hides the paper. It shows by its shadow, its rim and its gleam.
vec3 withMilk(vec3 under, vec2 cell) {
  float shadow = milkAt(cell + SUN.xy * 2.6), here = milkAt(cell);
  if (shadow + here < 0.01) return under;
  vec3 pool = vec3(0.0);
  vec4 colours = vec4(0.0);
  float white = 0.0;
  for (int n = 0; n < 12; n++) {
    vec2 way = vec2(cos(0.5236 * float(n)), sin(0.5236 * float(n)));
    vec2 at = cell + way * (n % 2 == 0 ? 2.6 : 1.2);
    pool += milkAt(at) * vec3(1.0 / 6.0, way / 4.0);
    colours += quickAt(uWash, at, 0.0);
    white += quickAt(uWash, at, 1.0).x;
  }
  float milky = smoothstep(0.6, 0.85, white / (white + dot(colours, vec4(1.0)) + 1e-3));
  vec3 own = pigmentColour(colours / (white + 1e-3), 1.0) * vec3(1.0, 1.0, 0.99);
  vec3 shade = vec3(0.5, 0.56, 0.68);
  vec3 colour = own * mix(shade, vec3(1.0), clamp(0.97 + 0.9 * (lightOn(1.6 * pool.yz) - 1.0), 0.0, 1.0));
  colour *= mix(shade, vec3(1.0), smoothstep(0.36, 0.56, pool.x));
  colour = mix(colour, vec3(1.0), glintOn(1.6 * pool.yz, 1.0));
  float cover = smoothstep(0.3 - 0.1 * uPixel, 0.34 + 0.1 * uPixel, pool.x);
  vec3 beside = under * mix(vec3(1.0), vec3(0.72, 0.7, 0.72), smoothstep(0.0, 0.5, shadow));
  return mix(under, mix(beside, colour, cover), milky);
}

vec3 withFilm(vec3 under, vec2 cell) {
  vec4 film = smoothAt(uTop, cell, 0.0);
  if (film.a < 2e-3) return under;
  vec3 pool = reliefAt(uTop, cell, 0, vec4(0.0, 0.0, 0.0, 1.0));
  vec2 slope = pool.yz * 2.2 / (1.0 + 2.0 * length(pool.yz)) + 0.12 * turnedBumps(cell, 0.09, vec2(0.8, -0.6)).yz;
  vec3 colour = under * pow(film.rgb / film.a + 1e-3, vec3(0.22 + 0.75 * pool.x / (pool.x + 0.7)));
  // A thin film on water shows the colours of its thickness.
  float afloat = smoothstep(0.02, 0.2, quickAt(uWash, cell, 1.0).y);
  colour *= 1.0 + 0.08 * afloat * cos(11.0 * sqrt(pool.x) + 9.0 * bumps(0.09 * cell).x + vec3(0.0, 2.1, 4.2));
  colour *= 1.0 + 0.3 * dot(slope, SUN.xy) - 0.3 * dot(slope, slope);
  colour = mix(colour, vec3(1.0), 0.55 * glintOn(1.25 * slope, 1.0));
  float uphill = quickAt(uTop, cell + 1.5 * pool.yz / (length(pool.yz) + 0.003), 0.0).a;
  return mix(under, colour, coverOf(pool.x, max(uphill, pool.x), 0.0));
}
`;
