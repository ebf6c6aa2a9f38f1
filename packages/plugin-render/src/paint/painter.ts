import {
  type Art,
  type Band,
  LIGHT,
  type Mesh,
  type Painter,
  type Placement,
  type Shaded,
  type ShadedInputs,
  type Stroke,
} from '@splodge/view';
import type { ProgramCache } from '../gl/program-cache';
import type { Target } from '../gl/target';
import type { Cutout } from '../gl/texture';
import { type Grid, gridProjection, type Projection } from '../layout';
import type { ArtCache } from './art-cache';
import type { Atlas } from './atlas';
import { Batch } from './batch';
import { BatchDrawer, PAINTER_SOURCE } from './batch-drawer';
import { Pen } from './pen';
import { Ribbon } from './ribbon';
import { shadowAlpha, shadowBlur, shadowReach } from './shadow';
import { Squares } from './squares';

const WHITE = 0xffffff;
const SQUARE_BOX = [-1, -1, 2, 2] as const;

/** Turns a view's calls into triangles, in cells, and then draws them all. */
export class PagePainter implements Painter {
  time = 0;
  reducedMotion = false;
  /** Pixels a cell. */
  density = 1;

  private readonly batch = new Batch();
  private readonly pen = new Pen(this.batch);
  private readonly ribbon = new Ribbon();
  private readonly drawer: BatchDrawer;
  private readonly squares: Squares;

  constructor(
    gl: WebGL2RenderingContext,
    programs: ProgramCache,
    private readonly arts: ArtCache,
    private readonly atlas: Atlas,
  ) {
    this.drawer = new BatchDrawer(gl, programs.get(PAINTER_SOURCE));
    this.squares = new Squares(gl, programs);
  }

  get isTurned(): boolean {
    return this.pen.pivot !== undefined;
  }

  /** Until it is given none, all is turned a quarter anticlockwise about a point: upright on a turned sheet. */
  turnAbout(pivot: Pen['pivot']): void {
    this.pen.pivot = pivot;
  }

  /** Draws all that has been painted into the bound framebuffer. The next call begins another picture. */
  finish(projection: Projection): void {
    this.drawer.draw(this.batch, projection);
    this.batch.clear();
    this.squares.rewind();
  }

  /** The same, into a texture that shows this grid. */
  finishInto(target: Target, grid: Grid = target.grid): void {
    target.bind();
    this.finish(gridProjection(grid));
  }

  /** A texture that is not art, stretched over a box. */
  texture(cutout: Cutout, box: Art['box'], placement: Placement): void {
    this.pen.place(placement).stamp(box, cutout);
  }

  fill(box: Art['box'], band: Band, tint: number, alpha = 1): void {
    this.texture(this.drawer.white, box, { x: 0, y: 0, tint, alpha, band });
  }

  /** A mesh that wears a texture that is not art. */
  wrap(cutout: Cutout, mesh: Mesh, band: Band): void {
    this.pen
      .dip(WHITE, 1, band)
      .weave(mesh, mesh.positions.length / 2, mesh.indices.length, cutout);
  }

  sprite(art: Art, placement: Placement): void {
    const pen = this.pen.place(placement);
    const raster = this.arts.raster(art, this.density * pen.magnification);
    if (raster) pen.stamp(raster.box, this.atlas.cutoutOf(raster));
  }

  shadow(art: Art, placement: Placement, z: number): void {
    this.pen.place(placement);
    this.castShadow(art, z);
  }

  roundShadow(x: number, y: number, radius: number, z: number): void {
    this.pen.place({ x, y, scaleX: radius, scaleY: radius });
    this.castShadow('disc', z);
  }

  line(points: ArrayLike<number>, { width, colour, alpha = 1, band }: Stroke): void {
    const { ribbon } = this;
    // A line thinner than a pixel would break up, so it is drawn a pixel wide and fainter.
    const radius = Math.max(width, 1 / this.density) / 2;
    const disc = this.arts.raster('disc', this.density * radius);
    if (!disc || !(width > 0) || points.length < 2) return;
    ribbon.follow(points, (radius * disc.box[2]) / 2);
    this.pen
      .dip(colour, (alpha * width) / 2 / radius, band)
      .weave(ribbon, ribbon.vertexCount, ribbon.indexCount, this.atlas.cutoutOf(disc));
  }

  mesh(art: Art, mesh: Mesh, look?: Pick<Placement, 'alpha' | 'tint' | 'band'>): void {
    const raster = this.arts.raster(art, this.density);
    if (!raster || mesh.indices.length === 0) return;
    const { texture, left, top, width, height } = this.atlas.cutoutOf(raster);
    // The picture's own box, without the raster's margin.
    const across = (width * art.box[2]) / raster.box[2];
    const down = (height * art.box[3]) / raster.box[3];
    this.pen
      .dip(look?.tint ?? WHITE, look?.alpha ?? 1, look?.band)
      .weave(mesh, mesh.positions.length / 2, mesh.indices.length, {
        texture,
        left: left + (width - across) / 2,
        top: top + (height - down) / 2,
        width: across,
        height: down,
      });
  }

  shaded(shaded: Shaded, placement: Placement, inputs: ShadedInputs): void {
    const square = this.squares.next(shaded);
    if (!square) return;
    square.set(inputs);
    this.pen.place(placement).stamp(SQUARE_BOX, this.drawer.white, square);
  }

  /** From where the pen has been placed. */
  private castShadow(art: Art | 'disc', z: number): void {
    const { pen } = this;
    const size = pen.magnification;
    const raster = this.arts.raster(art, this.density * size, shadowBlur(z) / size);
    if (!raster) return;
    pen.x -= LIGHT.x * shadowReach(z);
    pen.y -= LIGHT.y * shadowReach(z);
    pen.dip(WHITE, pen.alpha * shadowAlpha(z), 'shadows');
    pen.stamp(raster.box, this.atlas.cutoutOf(raster));
  }
}
