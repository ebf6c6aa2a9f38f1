import {
  type Art,
  type Band,
  LIGHT,
  type Mesh,
  type MeshInputs,
  type Painter,
  type Placement,
  type Shaded,
  type ShadedInputs,
  type Stroke,
} from '@splodge/view';
import type { ProgramCache } from '../gl/program-cache';
import type { Target } from '../gl/target';
import type { SubTexture } from '../gl/texture';
import { type Grid, gridProjection, type Projection } from '../layout';
import type { ArtCache } from './art-cache';
import type { Atlas } from './atlas';
import { Batch } from './batch';
import { BatchDrawer, PAINTER_SOURCE } from './batch-drawer';
import { Ribbon } from './ribbon';
import { shadowAlpha, shadowBlur, shadowReach } from './shadow';
import { Squares } from './squares';
import { TriangleWriter } from './triangle-writer';

const WHITE = 0xffffff;
const SQUARE_BOX = [-1, -1, 2, 2] as const;

/** One texture, seen through the alpha of another that is in the first slot. */
export const MASKED: Shaded = {
  glsl: `uniform sampler2D uMask;
vec4 shade(vec2 p) { return texture(uTexels, 0.5 * p + 0.5) * texture(uMask, 0.5 * p + 0.5).a; }`,
};

/** Turns a view's calls into triangles, in cells, and then draws them all. */
export class PagePainter implements Painter {
  time = 0;
  reducedMotion = false;
  /** Pixels a cell. */
  density = 1;
  /** The surfaces of the `sheet` band, from the bottom up, each stretched to the whole page. */
  sheetSurfaces: readonly SubTexture[] = [];

  private readonly batch = new Batch();
  private readonly writer = new TriangleWriter(this.batch);
  private readonly ribbon = new Ribbon();
  /** The x and y of each sprite in the `animals` band of this picture. */
  private readonly animalParts: number[] = [];
  private readonly drawer: BatchDrawer;
  private readonly squares: Squares;

  constructor(
    gl: WebGL2RenderingContext,
    programs: ProgramCache,
    private readonly arts: ArtCache,
    private readonly atlas: Atlas,
    private readonly textureOf: (picture: string) => WebGLTexture | undefined,
  ) {
    this.drawer = new BatchDrawer(gl, programs.get(PAINTER_SOURCE));
    this.squares = new Squares(gl, programs);
  }

  get isTurned(): boolean {
    return this.writer.pivot !== undefined;
  }

  /** Turns what is painted next a quarter anticlockwise about `pivot`, to stand upright on a turned sheet. */
  turnAbout(pivot: TriangleWriter['pivot']): void {
    this.writer.pivot = pivot;
  }

  /** Cells from a point to the nearest part of an animal that has been painted so far. */
  toAnimal(x: number, y: number): number {
    const { animalParts: parts } = this;
    let nearest = Number.POSITIVE_INFINITY;
    for (let at = 0; at < parts.length; at += 2)
      nearest = Math.min(nearest, Math.hypot(parts[at] - x, parts[at + 1] - y));
    return nearest;
  }

  /** Draws all that has been painted into the bound framebuffer. The next call begins another picture. */
  finish(projection: Projection): void {
    this.drawer.draw(this.batch, projection);
    this.batch.clear();
    this.animalParts.length = 0;
    this.squares.reset();
  }

  /** Like `finish`, but into a texture that shows this grid. */
  finishInto(target: Target, grid: Grid = target.grid): void {
    target.bind();
    this.finish(gridProjection(grid));
  }

  /** Paints a texture stretched over a box. */
  texture(subTexture: SubTexture, box: Art['box'], placement: Placement): void {
    this.writer.place(placement).addQuad(box, subTexture);
  }

  /** Paints all of one target over a box, as far as the alpha of another lets it. */
  masked(source: Target, mask: Target, box: Art['box'], band: Band): void {
    const square = this.squares.next(MASKED);
    if (!square) return;
    square.texture = source.whole.texture;
    this.writer.place({ x: 0, y: 0, band }).addQuad(box, mask.whole, square);
  }

  fill(box: Art['box'], band: Band, tint: number, alpha = 1): void {
    this.texture(this.drawer.white, box, { x: 0, y: 0, tint, alpha, band });
  }

  /** Paints a mesh with a texture. */
  texturedMesh(subTexture: SubTexture, mesh: Mesh, band: Band): void {
    this.writer
      .setStyle(WHITE, 1, band)
      .addMesh(mesh, mesh.positions.length / 2, mesh.indices.length, subTexture);
  }

  sprite(art: Art, placement: Placement): void {
    if (placement.band === 'animals') this.animalParts.push(placement.x, placement.y);
    const writer = this.writer.place(placement);
    const raster = this.arts.raster(art, this.density * writer.magnification);
    if (raster) writer.addQuad(raster.box, this.atlas.subTextureOf(raster));
  }

  shadow(art: Art, placement: Placement, z: number): void {
    this.writer.place(placement);
    this.castShadow(art, z);
  }

  roundShadow(x: number, y: number, radius: number, z: number): void {
    this.writer.place({ x, y, scaleX: radius, scaleY: radius });
    this.castShadow('disc', z);
  }

  line(points: ArrayLike<number>, { width, colour, alpha = 1, band }: Stroke): void {
    const { ribbon } = this;
    // A line thinner than a pixel would break up, so it is drawn a pixel wide and fainter.
    const radius = Math.max(width, 1 / this.density) / 2;
    const disc = this.arts.raster('disc', this.density * radius);
    if (!disc || !(width > 0) || points.length < 2) return;
    ribbon.follow(points, (radius * disc.box[2]) / 2);
    this.writer
      .setStyle(colour, (alpha * width) / 2 / radius, band)
      .addMesh(ribbon, ribbon.vertexCount, ribbon.indexCount, this.atlas.subTextureOf(disc));
  }

  mesh(art: Art, mesh: Mesh, look?: Pick<Placement, 'alpha' | 'tint' | 'band'>): void {
    const raster = this.arts.raster(art, this.density);
    if (!raster || mesh.indices.length === 0) return;
    const { texture, left, top, width, height } = this.atlas.subTextureOf(raster);
    // The picture's own box, without the raster's margin.
    const across = (width * art.box[2]) / raster.box[2];
    const down = (height * art.box[3]) / raster.box[3];
    this.writer
      .setStyle(look?.tint ?? WHITE, look?.alpha ?? 1, look?.band)
      .addMesh(mesh, mesh.positions.length / 2, mesh.indices.length, {
        texture,
        left: left + (width - across) / 2,
        top: top + (height - down) / 2,
        width: across,
        height: down,
      });
  }

  sheet(mesh: Mesh, look?: Pick<Placement, 'alpha' | 'tint' | 'band'>): void {
    this.writer.setStyle(look?.tint ?? WHITE, look?.alpha ?? 1, look?.band);
    for (const surface of this.sheetSurfaces)
      this.writer.addMesh(mesh, mesh.positions.length / 2, mesh.indices.length, surface);
  }

  shaded(shaded: Shaded, placement: Placement, inputs: ShadedInputs): void {
    const square = this.squares.next(shaded);
    if (!square) return;
    square.set(inputs);
    this.writer.place(placement).addQuad(SQUARE_BOX, this.drawer.white, square);
  }

  shadedMesh(shaded: Shaded, mesh: Mesh, { values, picture, alpha = 1, band }: MeshInputs): void {
    const texture = this.textureOf(picture);
    const square = texture && this.squares.next(shaded);
    if (!square) return;
    square.set({ values });
    square.texture = texture;
    this.writer
      .setStyle(WHITE, alpha, band)
      .addMesh(mesh, mesh.positions.length / 2, mesh.indices.length, this.drawer.white, square);
  }

  /** Paints a shadow at the writer's current placement. */
  private castShadow(art: Art | 'disc', z: number): void {
    const { writer } = this;
    const size = writer.magnification;
    const raster = this.arts.raster(art, this.density * size, shadowBlur(z) / size);
    if (!raster) return;
    writer.x -= LIGHT.x * shadowReach(z);
    writer.y -= LIGHT.y * shadowReach(z);
    writer.setStyle(WHITE, writer.alpha * shadowAlpha(z), 'shadows');
    writer.addQuad(raster.box, this.atlas.subTextureOf(raster));
  }
}
