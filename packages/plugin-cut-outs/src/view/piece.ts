import { type Band, LIGHT, type Mesh, NOISE_GLSL, type Painter, type Shaded } from '@splodge/view';
import type { Piece } from '../atlas';
import { ATLAS } from '../figures';

/** With a first value above 0 it is the piece's shadow, blurred over so many texels. */
export const PIECE_SHADER: Shaded = {
  glsl: /* glsl */ `${NOISE_GLSL}
const vec2 ATLAS = vec2(${ATLAS.width}.0, ${ATLAS.height}.0);

vec4 texelAt(vec2 texel) {
  return textureLod(uTexels, texel / ATLAS, 0.0);
}

vec4 shade(vec2 p) {
  vec2 texel = (0.5 + 0.5 * p) * ATLAS;
  float blur = uValues[0].x;
  vec2 way = blur > 0.0 ? blur * vec2(0.92, 0.38) : vec2(0.8, 0.0);
  vec4 own = texelAt(texel), low = own, high = own, mean = vec4(0.0);
  float inner = 0.0;
  for (int n = 0; n < 4; n++) {
    vec4 other = texelAt(texel + way);
    if (blur > 0.0) inner += texelAt(texel + 0.4 * vec2(way.x - way.y, way.x + way.y)).a;
    low = min(low, other);
    high = max(high, other);
    mean += other / 4.0;
    way = vec2(-way.y, way.x);
  }
  if (blur > 0.0) return vec4(0.2, 0.12, 0.16, 1.0) * (4.0 * mean.a + inner + own.a) / 9.0;
  // Smoothing blurs a line. This brings it back, as the sheet's shader does.
  vec4 colour = clamp(own + 1.3 * (own - mean), low, high);
  colour.rgb = min(colour.rgb, colour.a);
  float tooth = bumps(0.8 * texel) - bumps(0.8 * texel + 0.5);
  // The cut edge is a little darker, so that white paper shows on white. On dark card it is paler.
  float brightest = max(colour.r, max(colour.g, colour.b));
  vec3 edge = 0.8 * colour.rgb + 1.6 * max(0.0, 0.35 * colour.a - brightest);
  return vec4(mix(edge, colour.rgb, low.a) * (1.0 + 0.035 * tooth), colour.a);
}
`,
};

/** The `uvs` of a mesh whose vertices are at these x, y pairs of a piece's texels. */
export function uvsOf({ left, top }: Piece, texels: ArrayLike<number>): Float32Array {
  return Float32Array.from(texels, (texel, at) =>
    at % 2 ? (top + texel) / ATLAS.height : (left + texel) / ATLAS.width,
  );
}

export interface PieceLook {
  readonly band: Band;
  /** Cells above the paper. */
  readonly z: number;
  /** Where its shadow's vertices are, if they are not straight below its own. */
  readonly footprint?: Float32Array;
}

/** Draws a piece, bent as the mesh says, with its cut edge and its shadow. */
export function drawPiece(painter: Painter, mesh: Mesh, { band, z, footprint }: PieceLook): void {
  const reach = 1.5 + 0.6 * z;
  const positions = (footprint ?? mesh.positions).map(
    (value, at) => value - reach * (at % 2 ? LIGHT.y : LIGHT.x),
  );
  const picture = ATLAS.id;
  const shadow = { picture, values: [Math.min(5, 2 + 0.2 * z)], alpha: 0.36 / (1 + z / 60) };
  // Flat things lie beneath the band of shadows, which would be drawn over them.
  painter.shadedMesh(
    PIECE_SHADER,
    { ...mesh, positions },
    { ...shadow, band: band === 'flat' ? band : 'shadows' },
  );
  painter.shadedMesh(PIECE_SHADER, mesh, { picture, values: [0], band });
}
