import { type Cutout, createTexture } from '../gl/texture';
import type { Raster } from './raster';

/** Texels along a page's side. A raster that is over half of this either way has a page to itself. */
const SIDE = 1024;
/** A shelf's height is a multiple of this, so that rasters of about one height share it. */
const SHELF_STEP = 8;

interface Shelf {
  readonly top: number;
  readonly height: number;
  filled: number;
}

/** One texture, filled with rasters in rows. */
class Page {
  readonly texture: WebGLTexture;
  readonly rasters: Raster[] = [];
  private readonly shelves: Shelf[] = [];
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
  add(raster: Raster): Cutout | undefined {
    const { gl, texture, width, height } = this;
    const { canvas } = raster;
    const shelf = this.shelfFor(canvas);
    if (!shelf) return undefined;
    const [x, y] = [shelf.filled, shelf.top];
    shelf.filled += canvas.width;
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
    for (const raster of this.rasters) raster.cutout = undefined;
  }

  private shelfFor({ width, height }: HTMLCanvasElement): Shelf | undefined {
    const rounded = Math.min(this.height, SHELF_STEP * Math.ceil(height / SHELF_STEP));
    const fits = (shelf: Shelf): boolean =>
      shelf.height >= height && shelf.height < 1.5 * rounded && shelf.filled + width <= this.width;
    const known = this.shelves.find(fits);
    if (known) return known;
    const shelf = { top: this.filled, height: rounded, filled: 0 };
    if (!fits(shelf) || shelf.top + rounded > this.height) return undefined;
    this.shelves.push(shelf);
    this.filled += rounded;
    return shelf;
  }
}

/** Keeps rasters in a few large textures, so that a crowd of different pictures is one draw. */
export class Atlas {
  private readonly pages = new Set<Page>();

  constructor(private readonly gl: WebGL2RenderingContext) {}

  cutoutOf(raster: Raster): Cutout {
    raster.cutout ??= this.add(raster);
    return raster.cutout;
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

  /** The context has been lost, and the rasters live on. */
  forget(): void {
    for (const page of this.pages) page.evict();
    this.pages.clear();
  }

  private add(raster: Raster): Cutout {
    const { width, height } = raster.canvas;
    const isLarge = Math.max(width, height) > SIDE / 2;
    for (const page of isLarge ? [] : this.pages) {
      const cutout = page.add(raster);
      if (cutout) return cutout;
    }
    const page = new Page(this.gl, isLarge ? width : SIDE, isLarge ? height : SIDE);
    this.pages.add(page);
    return page.add(raster) as Cutout;
  }
}
