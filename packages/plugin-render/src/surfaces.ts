import type { Surface } from '@splodge/view';
import type { Faults } from './faults';
import { throwIfRefused } from './gl/errors';
import { PictureTexture } from './gl/picture-texture';
import type { ProgramCache } from './gl/program-cache';
import { RectShader } from './gl/rect-shader';
import type { Target } from './gl/target';
import type { Grid } from './layout';
import type { PictureCopy } from './picture-copy';
import { ENLARGER_SOURCE, SurfaceCache, surfaceSource } from './surface-cache';

export interface ShadedSurface {
  readonly surface: Surface;
  readonly target: Target;
}

/** Every surface and picture on one WebGL context. After a lost context, make a new one. */
export class Surfaces {
  private readonly caches: SurfaceCache[] = [];
  private readonly textures = new Map<string, PictureTexture>();
  /** The lowest surface, without which no paint shows. */
  private readonly paper: Surface | undefined;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    programs: ProgramCache,
    surfaces: readonly Surface[],
    private readonly pictures: ReadonlyMap<string, PictureCopy>,
    private readonly faults: Faults,
  ) {
    const enlarger = faults.attempt(
      ENLARGER_SOURCE,
      () => new RectShader(gl, programs.get(ENLARGER_SOURCE)),
    );
    this.paper = surfaces.find(({ band, sparse }) => band === 'sheet' && !sparse);
    for (const surface of surfaces) {
      try {
        const program = programs.get(surfaceSource(surface));
        this.caches.push(new SurfaceCache(gl, surface, program, enlarger));
      } catch (error) {
        this.report(surface, error);
      }
    }
  }

  get areSharp(): boolean {
    return this.caches.every((cache) => cache.isSharp || this.isEmpty(cache.surface));
  }

  /** The texture of a picture that meshes show. */
  flatTextureOf(id: string): WebGLTexture | undefined {
    const picture = this.textures.get(id);
    return picture?.isFlat ? picture.texture : undefined;
  }

  /** Shades what has changed in each surface's texture for the screen. */
  update(grid: Grid, time: number, coarseness: number): ShadedSurface[] {
    return this.shadeEach((cache) => {
      const update = (): void => cache.update(grid, time, coarseness);
      if (cache.surface === this.paper && !cache.target)
        this.drawPaperFirstTime(cache.surface, update);
      else update();
      return cache.target;
    });
  }

  /** Shades each surface into a new target, which the caller disposes of. */
  shadeOffscreen(grid: Grid, time: number): ShadedSurface[] {
    const shade = (): ShadedSurface[] =>
      this.shadeEach((cache) => cache.shadeOffscreen(grid, time));
    return throwIfRefused(this.gl, `a picture ${grid.width} pixels wide`, shade);
  }

  /** A driver may accept a shader, and reject it only when it is first drawn with. */
  private drawPaperFirstTime(paper: Surface, draw: () => void): void {
    try {
      throwIfRefused(this.gl, `the surface '${paper.id}'`, draw);
    } catch (error) {
      this.report(paper, error);
    }
  }

  private report(surface: Surface, error: unknown): void {
    if (surface === this.paper) this.faults.fail(error);
    this.faults.report(surface, error);
  }

  private shadeEach(shade: (cache: SurfaceCache) => Target | undefined): ShadedSurface[] {
    this.upload();
    const shaded: ShadedSurface[] = [];
    for (const cache of this.caches) {
      if (this.isEmpty(cache.surface)) continue;
      const target = this.bindPictures(cache.surface) && shade(cache);
      if (target) shaded.push({ surface: cache.surface, target });
    }
    return shaded;
  }

  private isEmpty({ sparse, pictures }: Surface): boolean {
    return sparse === true && Object.values(pictures).every((id) => this.pictures.get(id)?.isBlank);
  }

  private upload(): void {
    for (const [id, copy] of this.pictures) {
      const readers = this.caches.filter(({ surface }) =>
        Object.values(surface.pictures).includes(id),
      );
      let texture = this.textures.get(id);
      if (texture?.copy !== copy) {
        texture?.dispose();
        texture = new PictureTexture(
          this.gl,
          copy,
          readers.length === 0 && copy.shape.planes === 1,
        );
        this.textures.set(id, texture);
      }
      texture.upload((left, top, right, bottom) => {
        for (const cache of readers) cache.invalidate(left, top, right, bottom);
      });
    }
  }

  /** False while a picture is missing, as it is when its plugin is not loaded. */
  private bindPictures({ pictures }: Surface): boolean {
    const { gl } = this;
    return Object.values(pictures).every((id, unit) => {
      const picture = this.textures.get(id);
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D_ARRAY, picture?.texture ?? null);
      return picture !== undefined;
    });
  }
}
