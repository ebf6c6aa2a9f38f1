import { PAGE_WIDTH } from '@splodge/kernel';
import { LIGHT } from '@splodge/view';
import type { ProgramSource } from './gl/program';
import { RectShader, rectSource } from './gl/rect-shader';
import { Target } from './gl/target';
import { boxOf, type Layout, sheetBox } from './layout';
import type { PagePainter } from './paint/painter';

/** Wood needs less sharpness than paint, and a whole window of it is a large texture. */
const MOST_PIXEL_RATIO = 1.5;
/** The table where its grain is not drawn. */
export const PLAIN_WOOD = 0xdfa968;

// Here a "cell" is a CSS pixel of the window. Lengths are in 512ths of the sheet's long side.
const WOOD = /* glsl */ `
uniform vec4 uSheet;
const vec2 AWAY = vec2(${-LIGHT.x}, ${-LIGHT.y});
const float PLANK = 118.0;

float hash(vec2 p) {
  uvec2 q = uvec2(ivec2(p) + 32768) * uvec2(1597334673u, 3812015801u);
  return float(((q.x ^ q.y) * 1597334673u) >> 8) / 16777216.0;
}

float noise(vec2 p) {
  vec2 i = floor(p), f = smoothstep(0.0, 1.0, p - i), d = vec2(1.0, 0.0);
  return mix(mix(hash(i), hash(i + d), f.x), mix(hash(i + d.yx), hash(i + 1.0), f.x), f.y);
}

vec3 wood(vec2 p) {
  float plank = floor(p.y / PLANK + 0.37), seed = hash(vec2(plank, 7.0));
  vec2 q = p + vec2(seed * 900.0, plank * 61.0);
  float rings = q.y * 0.11 + 3.4 * noise(q * vec2(0.006, 0.021)) + 0.5 * noise(q * vec2(0.02, 0.09));
  float ring = smoothstep(0.25, 0.9, fract(rings)) * smoothstep(1.0, 0.88, fract(rings));
  float fibre = noise(q * vec2(0.035, 1.3)) - 0.5;
  float tone = 0.25 + 0.22 * seed + 0.24 * ring + 0.2 * fibre + 0.3 * (noise(q * vec2(0.004, 0.03)) - 0.5);
  vec3 colour = mix(vec3(0.925, 0.745, 0.51), vec3(0.76, 0.505, 0.28), tone);
  float joint = (fract(p.y / PLANK + 0.87) - 0.5) * PLANK;
  colour *= 1.0 - vec3(0.26, 0.32, 0.36) * smoothstep(1.0, 0.2, abs(joint));
  return colour + 0.04 * smoothstep(0.9, 0.0, abs(joint - 1.3));
}

float cover(vec2 p, vec2 size, float softness) {
  vec2 inside = smoothstep(-softness, softness, min(p, size - p));
  return inside.x * inside.y;
}

vec4 shade(vec2 cell) {
  float unit = max(uSheet.z, uSheet.w) / ${PAGE_WIDTH}.0;
  vec2 p = (cell - uSheet.xy) / unit, size = uSheet.zw / unit;
  float shadow = 0.62 * cover(p - 4.0 * AWAY, size, 7.5) + 0.38 * cover(p - 0.9 * AWAY, size, 1.3);
  float light = 1.0 - 0.05 * clamp(dot(p / size - 0.5, AWAY), -1.0, 1.0);
  return vec4(wood(p) * light * (1.0 - vec3(0.44, 0.52, 0.52) * shadow), 1.0);
}`;

export const TABLE_SOURCE: ProgramSource = rectSource('the table', WOOD);

/** The wooden table and the sheet's shadow on it, shaded once for each layout. */
export class Table {
  private readonly shader: RectShader;
  private shaded: { layout: Layout; target: Target } | undefined;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    program: WebGLProgram,
  ) {
    this.shader = new RectShader(gl, program);
  }

  /** The table fills the window, so paint it first. */
  paint(painter: PagePainter, layout: Layout): void {
    const { whole, grid } = this.targetFor(layout);
    const { page, pixelRatio } = layout;
    const [x, y, across] = sheetBox(layout);
    // From the window's pixels back to cells, about the sheet's first corner.
    const [left, top] = [-(page.turned ? x + across : x) / pixelRatio, -y / pixelRatio];
    const box = boxOf({ ...grid, x: left, y: top });
    const [angle, scale] = [page.turned ? -Math.PI / 2 : 0, 1 / page.scale];
    painter.texture(whole, box, { x: 0, y: 0, angle, scaleX: scale, scaleY: scale, band: 'sheet' });
  }

  private targetFor(layout: Layout): Target {
    if (this.shaded?.layout === layout) return this.shaded.target;
    this.shaded?.target.dispose();
    const ratio = Math.min(layout.pixelRatio, MOST_PIXEL_RATIO);
    const [width, height] = [Math.ceil(layout.width * ratio), Math.ceil(layout.height * ratio)];
    const target = new Target(this.gl, { x: 0, y: 0, width, height, pixel: 1 / ratio });
    const [x, y, across, down] = sheetBox(layout).map((length) => length / layout.pixelRatio);
    this.shader.setVec4('uSheet', x, y, across, down);
    this.shader.draw(target, [0, 0, layout.width, layout.height], 0, 1);
    this.shaded = { layout, target };
    return target;
  }
}
