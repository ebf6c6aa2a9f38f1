import { createTexture, type SubTexture } from '../gl/texture';
import type { Raster } from './raster';

/** Texels along a page's side. A raster that is over half of this either way has a page to itself. */
const SIDE = 1024;
/** A row's height is a multiple of this, so that rasters of about one height share it. */
const ROW_STEP = 8;

interface Row {
  readonly top: number;
  readonly height: number;
  filled: number;
}

/** One texture, filled with rasters in rows. */
class AtlasPage {
  readonly texture: WebGLTexture;
  readonly rasters: Raster[] = [];
  private readonly rows: Row[] = [];
  private filled = 0;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly width: number,
    private readonly height: number,
  ) {
    this.texture = createTexture(gl, width, height);
  }

  /** The share of its rasters' texels that are still drawn. */
  get use(): number {
    let [used, all] = [0, 0];
    for (const { canvas, isInUse } of this.rasters) {
      all += canvas.width * canvas.height;
      if (isInUse) used += canvas.width * canvas.height;
    }
    return used / all;
  }

  /** Undefined if there is no room. A raster's own clear margin keeps it from its neighbours. */
  add(raster: Raster): SubTexture | undefined {
    const { gl, texture, width, height } = this;
    const { canvas } = raster;
    const row = this.rowFor(canvas);
    if (!row) return undefined;
    const [x, y] = [row.filled, row.top];
    row.filled += canvas.width;
    this.rasters.push(raster);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, canvas);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    return {
      texture,
      left: x / width,
      top: y / height,
      width: canvas.width / width,
      height: canvas.height / height,
    };
  }

  evict(): void {
    for (const raster of this.rasters) raster.subTexture = undefined;
  }

  private rowFor({ width, height }: HTMLCanvasElement): Row | undefined {
    const rounded = Math.min(this.height, ROW_STEP * Math.ceil(height / ROW_STEP));
    const fits = (row: Row): boolean =>
      row.height >= height && row.height < 1.5 * rounded && row.filled + width <= this.width;
    const known = this.rows.find(fits);
    if (known) return known;
    const row = { top: this.filled, height: rounded, filled: 0 };
    if (!fits(row) || row.top + rounded > this.height) return undefined;
    this.rows.push(row);
    this.filled += rounded;
    return row;
  }
}

/** Keeps rasters in a few large textures, so that many different pictures take one draw call. */
export class Atlas {
  private readonly pages = new Set<AtlasPage>();

  constructor(private readonly gl: WebGL2RenderingContext) {}

  subTextureOf(raster: Raster): SubTexture {
    raster.subTexture ??= this.add(raster);
    return raster.subTexture;
  }

  /** Frees each page that is mostly out of use. What was still drawn from it moves to another. */
  sweep(): void {
    for (const page of this.pages) {
      if (page.use >= 0.5) continue;
      page.evict();
      this.pages.delete(page);
      this.gl.deleteTexture(page.texture);
    }
  }

  /** Forgets the textures of a lost context. The rasters stay in memory, to be uploaded again. */
  forgetTextures(): void {
    for (const page of this.pages) page.evict();
    this.pages.clear();
  }

  private add(raster: Raster): SubTexture {
    const { width, height } = raster.canvas;
    const isLarge = Math.max(width, height) > SIDE / 2;
    for (const page of isLarge ? [] : this.pages) {
      const subTexture = page.add(raster);
      if (subTexture) return subTexture;
    }
    const page = new AtlasPage(this.gl, isLarge ? width : SIDE, isLarge ? height : SIDE);
    this.pages.add(page);
    return page.add(raster) as SubTexture;
  }
}
