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
import { type Container, Sprite, type Texture } from 'pixi.js';
import type { ArtCache } from './art-cache';
import { Bands, Pool } from './bands';
import { MeshNode } from './mesh-node';
import type { Raster } from './raster';
import { ribbon, type Triangles } from './ribbon';
import { programFor, ShadedNode } from './shaded-node';
import { shadowAlpha, shadowBlur, shadowReach } from './shadow';

const WHITE = 0xffffff;
const ORIGIN: Placement = { x: 0, y: 0 };

/** Pixels a unit of art, as a share of what an unscaled one gets. */
function magnification({ scaleX = 1, scaleY = 1 }: Placement): number {
  return Math.max(Math.abs(scaleX), Math.abs(scaleY));
}

/** Turns a view's calls into pixi's nodes, in cells. */
export class PagePainter implements Painter {
  time = 0;
  reducedMotion = false;
  /** Pixels a cell. */
  density = 1;
  /** While set, all is turned a quarter anticlockwise about it, which is upright on a turned sheet. */
  pivot: { readonly x: number; readonly y: number } | undefined;

  private readonly bands = new Bands();
  readonly root: Container = this.bands.root;
  private readonly sprites = new Pool(() => new Sprite());
  private readonly meshes = new Pool(() => new MeshNode());
  /** A shader that does not compile has no pool. */
  private readonly squares = new Map<Shaded, Pool<ShadedNode> | undefined>();
  private readonly triangles: Triangles = { positions: [], uvs: [], indices: [] };

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly arts: ArtCache,
  ) {}

  get isTurned(): boolean {
    return this.pivot !== undefined;
  }

  /** Ends a frame. The next call begins another. */
  finish(): void {
    this.bands.finish();
    this.sprites.rewind();
    this.meshes.rewind();
    for (const pool of this.squares.values()) pool?.rewind();
  }

  texture(texture: Texture, box: Art['box'], band: Band, tint: number = WHITE, alpha = 1): void {
    this.stamp({ texture, box }, { x: 0, y: 0, tint, alpha }, band);
  }

  sprite(art: Art, placement: Placement): void {
    const raster = this.arts.raster(art, this.density * magnification(placement));
    if (raster) this.stamp(raster, placement, placement.band);
  }

  shadow(art: Art | 'disc', placement: Placement, z: number): void {
    const size = magnification(placement);
    const raster = this.arts.raster(art, this.density * size, shadowBlur(z) / size);
    if (!raster) return;
    const sprite = this.stamp(raster, placement, 'shadows');
    sprite.x -= LIGHT.x * shadowReach(z);
    sprite.y -= LIGHT.y * shadowReach(z);
    sprite.alpha *= shadowAlpha(z);
    if (sprite.tint !== WHITE) sprite.tint = WHITE;
  }

  roundShadow(x: number, y: number, radius: number, z: number): void {
    this.shadow('disc', { x, y, scaleX: radius, scaleY: radius }, z);
  }

  line(points: ArrayLike<number>, { width, colour, alpha = 1, band }: Stroke): void {
    // A line thinner than a pixel would break up, so it is drawn a pixel wide and fainter.
    const radius = Math.max(width, 1 / this.density) / 2;
    const disc = this.arts.raster('disc', this.density * radius);
    if (!disc || !(width > 0) || points.length < 2) return;
    const node = this.meshes.next();
    node.set(disc.texture, ribbon(points, (radius * disc.box[2]) / 2, this.triangles), 0, 0);
    this.place(node.mesh, { x: 0, y: 0, tint: colour, alpha: (alpha * width) / 2 / radius }, band);
  }

  mesh(art: Art, mesh: Mesh, look: Pick<Placement, 'alpha' | 'tint' | 'band'> = {}): void {
    const raster = this.arts.raster(art, this.density);
    if (!raster || mesh.indices.length === 0) return;
    const node = this.meshes.next();
    const [left, top, width, height] = raster.box;
    node.set(raster.texture, mesh, (art.box[0] - left) / width, (art.box[1] - top) / height);
    this.place(node.mesh, { ...ORIGIN, alpha: look.alpha, tint: look.tint }, look.band);
  }

  shaded(shaded: Shaded, placement: Placement, inputs: ShadedInputs): void {
    if (!this.squares.has(shaded)) {
      this.squares.set(shaded, undefined);
      const program = programFor(this.gl, shaded);
      this.squares.set(shaded, new Pool(() => new ShadedNode(program)));
    }
    const node = this.squares.get(shaded)?.next();
    if (!node) return;
    node.set(inputs);
    this.place(node.mesh, placement, placement.band);
  }

  private stamp({ texture, box }: Raster, placement: Placement, band?: Band): Sprite {
    const sprite = this.sprites.next();
    sprite.texture = texture;
    sprite.anchor.set(-box[0] / box[2], -box[1] / box[3]);
    this.place(sprite, placement, band, box[2] / texture.width, box[3] / texture.height);
    return sprite;
  }

  private place(
    node: Container,
    placement: Placement,
    band: Band = 'things',
    unitX = 1,
    unitY = 1,
  ): void {
    const { x, y, angle = 0, scaleX = 1, scaleY = 1, alpha = 1, tint = WHITE } = placement;
    const { pivot } = this;
    if (pivot) node.position.set(pivot.x + (y - pivot.y), pivot.y - (x - pivot.x));
    else node.position.set(x, y);
    node.rotation = pivot ? angle - Math.PI / 2 : angle;
    node.scale.set(scaleX * unitX, scaleY * unitY);
    node.alpha = Math.min(1, Math.max(0, alpha));
    // pixi parses a tint even when it is the same.
    if (node.tint !== tint) node.tint = tint;
    this.bands.add(band, node);
  }
}
