import type { Pose } from '@splodge/kernel';
import { speckle } from '@splodge/math';
import { NOISE_GLSL, PAGE_MIDDLE, type Painter, type Shaded, seenPage } from '@splodge/view';
import { SNOWFLAKE } from './art';

/** Its values are how strong it is, how far shut, and the time; and then half its width and height. */
const PAGE = /* glsl */ `${NOISE_GLSL}
uniform vec4 uValues[4];
#define HALF uValues[1].xy

// Cells outside a window with round corners that stands so far in from the page's edge.
float outside(vec2 cell, float inset, float corner) {
  vec2 d = abs(cell) - (HALF - inset - corner);
  return length(max(d, 0.0)) + min(max(d.x, d.y), 0.0) - corner;
}
`;

export const OVEN: Shaded = {
  glsl: /* glsl */ `${PAGE}
vec4 shade(vec2 p) {
  vec2 cell = p * HALF;
  float strength = uValues[0].x, shut = uValues[0].y, time = uValues[0].z;
  float gap = outside(cell, mix(-22.0, 15.0, shut), 38.0);
  float shimmer = bumps(vec2(cell.x / 16.0 + sin(cell.y / 13.0 + 4.0 * time), cell.y / 70.0 + 1.2 * time));
  vec4 result = over(vec4(0.0), vec3(1.0, 0.52, 0.1), strength * (0.2 + 0.1 * shimmer + 0.45 * exp(min(gap, 0.0) / 45.0)));

  // An element winds along the top and the bottom.
  float wave = abs(cell.y) - HALF.y - mix(23.0, -33.0, shut) - 6.0 * sin(cell.x / 7.0);
  float wire = abs(wave) / length(vec2(1.0, 6.0 / 7.0 * cos(cell.x / 7.0)));
  result = over(result, vec3(1.0, 0.3, 0.1), 0.6 * shut * exp(-abs(wave) / 9.0));
  result = over(result, mix(vec3(1.0, 0.93, 0.55), vec3(0.95, 0.28, 0.12), smoothstep(0.3, 2.4, wire)), smoothstep(3.0, 2.4, wire));

  result = over(result, vec3(0.25, 0.1, 0.12), 0.4 * shut * smoothstep(-9.0, 0.0, gap));
  result = over(result, vec3(0.64, 0.69, 0.76), smoothstep(-0.5, 0.5, gap));
  return over(result, vec3(0.86, 0.25, 0.24) - 0.05 * (p.x + p.y), smoothstep(3.0, 4.0, gap));
}`,
};

export const FREEZER: Shaded = {
  glsl: /* glsl */ `${PAGE}
// Fine needles that lie along one direction, in clumps.
float needles(vec2 cell, vec2 way, float seed) {
  vec2 q = vec2(dot(cell, way), dot(cell, vec2(-way.y, way.x)));
  return smoothstep(0.12, 0.4, bumps(q * vec2(0.07, 0.7) + seed)) * smoothstep(-0.15, 0.2, bumps(cell / 17.0 + seed));
}

vec4 shade(vec2 p) {
  vec2 cell = p * HALF;
  float strength = uValues[0].x;
  float frost = max(needles(cell, vec2(1.0, 0.0), 3.0), max(needles(cell, vec2(0.5, 0.866), 17.0), needles(cell, vec2(-0.5, 0.866), 41.0)));
  float gap = outside(cell, mix(-40.0, 30.0, strength), 90.0) + 30.0 * billows(cell / 38.0) + 12.0 * frost;
  vec4 result = over(vec4(0.0), vec3(0.45, 0.72, 0.98), strength * (0.07 + 0.5 * smoothstep(-70.0, 20.0, gap)));
  return over(result, vec3(0.96, 0.99, 1.0), smoothstep(0.0, 0.3, strength) * smoothstep(-14.0, 22.0, gap) * (0.35 + 0.6 * frost));
}`,
};

/** °C above the room at which each is at its fullest. */
const HOTTEST = 160;
const COLDEST = -38;
const FLAKES = 22;

function drawSnow(painter: Painter, strength: number): void {
  const time = painter.reducedMotion ? 0 : painter.time;
  const [left, top, width, height] = seenPage(painter);
  for (let n = 0; n < FLAKES; n++) {
    const size = 0.5 + 0.6 * ((n * 0.37) % 1);
    const fallen = (speckle(n, 0, 1) + 0.13 * size * time) % 1;
    const scale = size * Math.min(1, 8 * fallen, 8 - 8 * fallen) * strength;
    painter.sprite(SNOWFLAKE, {
      x: left + 24 + (n / (FLAKES - 1)) * (width - 48) + 9 * Math.sin(1.5 * time + n),
      y: top + fallen * height,
      angle: n + 0.7 * time,
      scaleX: scale,
      scaleY: scale,
      band: 'air',
    });
  }
}

/** The page seen through the oven's window, or under the freezer's frost. */
export function drawChamber(painter: Painter, { ambient, shut }: Pose<'ambient' | 'shut'>): void {
  const isOven = ambient > 0;
  const strength = ambient / (isOven ? HOTTEST : COLDEST);
  const closed = Math.min(1, 9 * shut, 9 - 9 * shut);
  const [, , width, height] = seenPage(painter);
  const [scaleX, scaleY] = [width / 2, height / 2];
  const time = painter.reducedMotion ? 0 : painter.time;
  const values = [strength, closed * (2 - closed), time, 0, scaleX, scaleY];
  painter.shaded(
    isOven ? OVEN : FREEZER,
    { ...PAGE_MIDDLE, scaleX, scaleY, band: 'air' },
    { values },
  );
  if (!isOven && strength > 0.1) drawSnow(painter, strength);
}
