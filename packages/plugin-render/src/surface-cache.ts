import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import type { Surface } from '@splodge/view';
import { DirtyRegion } from './dirty-region';
import type { ProgramSource } from './gl/program';
import { RectShader, rectSource } from './gl/rect-shader';
import { Target } from './gl/target';
import type { Grid } from './layout';

/** Pixels made sharp again in one frame. Tuned so that a whole page takes about a second. */
const SHARPENED_A_FRAME = 60_000;
/** Cells past the page's edge, to cover a last pixel that hangs over it. */
const WHOLE_PAGE = [-8, -8, PAGE_WIDTH + 8, PAGE_HEIGHT + 8];

const ENLARGE = `
uniform sampler2D uDraft;
uniform vec4 uDraftBox;
vec4 shade(vec2 cell) { return texture(uDraft, (cell - uDraftBox.xy) / uDraftBox.zw); }`;

export const ENLARGER_SOURCE: ProgramSource = rectSource('the enlarger', ENLARGE);

export function surfaceSource({ id, glsl, pictures }: Surface): ProgramSource {
  return rectSource(`the surface '${id}'`, glsl, Object.keys(pictures));
}

/** One surface, kept in a texture in which only what has changed is shaded again. */
export class SurfaceCache {
  /** What the screen shows of it, once it has been shaded. */
  target: Target | undefined;
  private draft: Target | undefined;
  private readonly shader: RectShader;
  private readonly stale = new DirtyRegion();
  /** What was shaded at low resolution, and must be shaded again at full resolution. */
  private readonly coarse = new DirtyRegion();
  private readonly rects: number[] = [];

  /** With no `enlarger`, it is always shaded at full sharpness. */
  constructor(
    private readonly gl: WebGL2RenderingContext,
    readonly surface: Surface,
    program: WebGLProgram,
    private readonly enlarger: RectShader | undefined,
  ) {
    this.shader = new RectShader(gl, program, Object.keys(surface.pictures));
  }

  get isSharp(): boolean {
    return this.coarse.isEmpty;
  }

  /** Marks a box for shading again, because a picture has changed there. Its sides are fractions of the page. */
  invalidate(left: number, top: number, right: number, bottom: number): void {
    const { reach, animated } = this.surface;
    // biome-ignore format: one row for each corner
    if (animated) this.stale.addAll();
    else this.stale.add(
      left * PAGE_WIDTH - reach, top * PAGE_HEIGHT - reach,
      right * PAGE_WIDTH + reach, bottom * PAGE_HEIGHT + reach,
    );
  }

  /** Its pictures must be bound. */
  update(grid: Grid, time: number, coarseness: number): void {
    const { rects, stale, coarse } = this;
    if (this.target?.grid !== grid) {
      this.target?.dispose();
      this.target = new Target(this.gl, grid);
      stale.addAll();
    }
    const isUnchanged = stale.isEmpty;
    rects.length = 0;
    if (this.enlarger && coarseness > 1 && !isUnchanged) {
      coarse.addRects(stale.takeInto(rects));
      this.shadeCoarsely(this.enlarger, this.target, time, coarseness);
      return;
    }
    stale.takeInto(rects);
    // An animated surface is sharpened all at once, since parts shaded at different times would not match.
    coarse.takeInto(rects, this.surface.animated ? undefined : SHARPENED_A_FRAME * grid.pixel ** 2);
    if (rects.length > 0) this.shader.draw(this.target, rects, time, 0.5);
  }

  /** Shades the whole surface into a new target, which the caller disposes of. Its pictures must be bound. */
  shadeOffscreen(grid: Grid, time: number): Target {
    const target = new Target(this.gl, grid);
    this.shader.draw(target, WHOLE_PAGE, time);
    return target;
  }

  private shadeCoarsely(
    enlarger: RectShader,
    target: Target,
    time: number,
    coarseness: number,
  ): void {
    const { gl } = this;
    const { x, y } = target.grid;
    const pixel = target.grid.pixel * coarseness;
    const width = Math.ceil(target.grid.width / coarseness);
    const height = Math.ceil(target.grid.height / coarseness);
    const grid = { x, y, width, height, pixel };
    if (!this.draft || JSON.stringify(this.draft.grid) !== JSON.stringify(grid)) {
      this.draft?.dispose();
      this.draft = new Target(this.gl, grid);
    }
    this.shader.draw(this.draft, this.rects, time, 1.5);

    gl.activeTexture(gl.TEXTURE0);
    gl.bindTexture(gl.TEXTURE_2D, this.draft.whole.texture);
    enlarger.setVec4('uDraftBox', x, y, width * pixel, height * pixel);
    enlarger.draw(target, this.rects, time, 0.5);
  }
}
