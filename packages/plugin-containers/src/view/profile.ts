/** A container's outline from the side: heights and radii in cells, from the foot up. A third entry makes the way there straight. */
export type Profile = readonly (readonly [height: number, radius: number, straight?: true])[];

export function radiusAt(profile: Profile, height: number): number {
  let radius = profile[0][1];
  for (let at = 1; at < profile.length; at++) {
    const low = profile[at - 1];
    const high = profile[at];
    const t = Math.max(0, Math.min(1, (height - low[0]) / (high[0] - low[0])));
    radius += (high[1] - low[1]) * (high[2] ? t : t * t * (3 - 2 * t));
  }
  return radius;
}

export function float(value: number): string {
  return value.toFixed(3);
}

/** GLSL for `vec2 profile(float h)`: the radius at a height, and its slope there. */
export function profileGlsl(profile: Profile): string {
  const pieces = profile.slice(1).map(([high, to, straight], at) => {
    const [low, from] = profile[at];
    const piece = straight ? 'straight' : 'curved';
    return ` + ${piece}(h, ${float(low)}, ${float(1 / (high - low))}, ${float(to - from)})`;
  });
  return `
vec2 curved(float h, float low, float perCell, float wider) {
  float t = clamp((h - low) * perCell, 0.0, 1.0);
  return wider * t * vec2(t * (3.0 - 2.0 * t), 6.0 * (1.0 - t) * perCell);
}

vec2 straight(float h, float low, float perCell, float wider) {
  float t = (h - low) * perCell;
  return wider * vec2(clamp(t, 0.0, 1.0), perCell * smoothstep(-0.04, 0.04, min(t, 1.0 - t)));
}

vec2 profile(float h) {
  return vec2(${float(profile[0][1])}, 0.0)${pieces.join('')};
}`;
}

/** The side view as an SVG path, with the middle of the foot at (0, 0). `dip` is how round the foot looks. */
export function sidePath(profile: Profile, height: number, dip: number): string {
  const heights = Array.from({ length: 2 * height + 1 }, (_, at) => at / 2);
  const side = (sign: number): string[] =>
    heights.map((h) => `${(sign * radiusAt(profile, h)).toFixed(2)} ${-h}`);
  const foot = profile[0][1];
  return `M${side(1).join('L')}L${side(-1).reverse().join('L')}A${foot} ${dip * foot} 0 0 0 ${foot} 0Z`;
}
