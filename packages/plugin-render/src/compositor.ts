import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import type { Surface } from '@splodge/view';
import type { Faults } from './faults';
import type { ProgramSource } from './gl/program';
import type { ProgramCache } from './gl/program-cache';
import { Target } from './gl/target';
import type { Quality } from './governor';
import { boxOf, type Grid, type Layout, windowProjection } from './layout';
import { type GlassContent, Magnifier } from './magnifier';
import type { ArtCache } from './paint/art-cache';
import { Atlas } from './paint/atlas';
import { PAINTER_SOURCE } from './paint/batch-drawer';
import { MASKED, PagePainter } from './paint/painter';
import { squareSource } from './paint/squares';
import type { PictureCopy } from './picture-copy';
import { ENLARGER_SOURCE, surfaceSource } from './surface-cache';
import { type ShadedSurface, Surfaces } from './surfaces';
import { PLAIN_WOOD, TABLE_SOURCE, Table } from './table';

/** Shown where no plugin draws a sheet. */
const BLANK_PAPER = 0xfbf7ee;

/** What to draw, apart from the surfaces. */
export interface FrameContent {
  readonly time: number;
  paint(painter: PagePainter): void;
  readonly underGlass?: GlassContent;
}

/** The programs that a `Compositor` uses as soon as it is made. */
export function startingPrograms(surfaces: readonly Surface[]): ProgramSource[] {
  const masked = surfaces.some(({ showsPaper }) => showsPaper) ? [squareSource(MASKED)] : [];
  return [PAINTER_SOURCE, ...surfaces.map(surfaceSource), ...masked, TABLE_SOURCE, ENLARGER_SOURCE];
}

/** Puts the table, the surfaces and the things together. It owns the GPU resources of one WebGL context. */
export class Compositor {
  private readonly surfaces: Surfaces;
  private readonly table: Table | undefined;
  private readonly atlas: Atlas;
  private readonly painter: PagePainter;
  private readonly magnifier: Magnifier;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    programs: ProgramCache,
    private readonly arts: ArtCache,
    surfaces: readonly Surface[],
    pictures: ReadonlyMap<string, PictureCopy>,
    faults: Faults,
  ) {
    this.surfaces = new Surfaces(gl, programs, surfaces, pictures, faults);
    this.table = faults.attempt(TABLE_SOURCE, () => new Table(gl, programs.get(TABLE_SOURCE)));
    this.atlas = new Atlas(gl);
    this.painter = new PagePainter(gl, programs, arts, this.atlas, (id) =>
      this.surfaces.flatTextureOf(id),
    );
    this.magnifier = new Magnifier(gl, this.painter);
  }

  get isSharp(): boolean {
    return this.surfaces.areSharp;
  }

  /** `grid` is the part of the sheet that the layout shows. */
  draw(
    content: FrameContent,
    layout: Layout,
    grid: Grid,
    { coarseness, resolution }: Quality,
  ): void {
    const { gl, painter, magnifier } = this;
    const { canvas } = gl;
    const { underGlass } = content;
    const width = Math.max(1, Math.round(layout.width * layout.pixelRatio * resolution));
    const height = Math.max(1, Math.round(layout.height * layout.pixelRatio * resolution));
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });

    const surfaces = this.surfaces.update(grid, content.time, coarseness);
    const paintPage = (): void => this.paintPage(content, grid, surfaces);
    if (underGlass) magnifier.renderToTexture(underGlass, resolution / grid.pixel, paintPage);
    painter.density = 1 / grid.pixel;
    this.table?.paint(painter, layout);
    paintPage();
    if (underGlass) magnifier.paint(underGlass.glass);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    if (!this.table) {
      const [red, green, blue] = [16, 8, 0].map((shift) => ((PLAIN_WOOD >> shift) & 255) / 255);
      gl.clearColor(red, green, blue, 1);
      gl.clear(gl.COLOR_BUFFER_BIT);
    }
    painter.finish(windowProjection(layout, width / resolution, height / resolution));
  }

  /** The page alone, upright and at full sharpness. */
  capture(content: FrameContent, width: number): ImageData {
    const { painter } = this;
    const height = Math.max(1, Math.round((width * PAGE_HEIGHT) / PAGE_WIDTH));
    const grid = { x: 0, y: 0, width, height, pixel: PAGE_WIDTH / width };
    const surfaces = this.surfaces.shadeOffscreen(grid, content.time);
    const target = new Target(this.gl, grid);
    painter.density = 1 / grid.pixel;
    painter.fill(boxOf(grid), 'sheet', BLANK_PAPER);
    this.paintPage(content, grid, surfaces);
    painter.finishInto(target);
    const image = target.read();
    target.dispose();
    for (const surface of surfaces) surface.target.dispose();
    return image;
  }

  /** Frees the art that has not been drawn since the last sweep. */
  sweep(): void {
    // The atlas goes first, because it reads the `isInUse` flags that the cache clears.
    this.atlas.sweep();
    this.arts.sweep();
  }

  /** Forgets where art was on the GPU. Call it when the context has been lost. */
  forgetTextures(): void {
    this.atlas.forgetTextures();
  }

  private paintPage(content: FrameContent, grid: Grid, surfaces: readonly ShadedSurface[]): void {
    const { painter } = this;
    const box = boxOf(grid);
    painter.time = content.time;
    const paper = surfaces.find(({ surface }) => surface.band === 'sheet');
    if (!paper) painter.fill(box, 'sheet', BLANK_PAPER);
    for (const { surface, target } of surfaces) {
      const { band, showsPaper } = surface;
      if (!showsPaper) painter.texture(target.whole, box, { x: 0, y: 0, band });
      else if (paper) painter.masked(paper.target, target, box, band);
    }
    const [x, y, width, height] = box;
    const page = {
      left: -x / width,
      top: -y / height,
      width: PAGE_WIDTH / width,
      height: PAGE_HEIGHT / height,
    };
    painter.sheetSurfaces = surfaces
      .filter(({ surface }) => surface.band === 'sheet' && !surface.showsPaper)
      .map(({ target }) => ({ ...target.whole, ...page }));
    content.paint(painter);
  }
}
