import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import type { Disc, Painter } from '@splodge/view';
import { Container, RenderTexture, Texture, type WebGLRenderer } from 'pixi.js';
import type { ArtCache } from './paint/art-cache';
import { MeshNode } from './paint/mesh-node';
import { PagePainter } from './paint/painter';

export const MAGNIFICATION = 1.25;
/** Dusk falls on the sheet under the glass, so that bright marks show on white paper. */
const DUSK = { colour: 0x1f2f86, alpha: 0.54 };
/** What lies beyond the page's edge. */
const TABLE = 0xdfa968;
const SIDES = 64;

const RIM = Array.from({ length: SIDES }, (_, at) => (2 * Math.PI * at) / SIDES);
const FAN = {
  positions: RIM.flatMap((angle) => [Math.cos(angle), Math.sin(angle)]),
  uvs: RIM.flatMap((angle) => [0.5 + Math.cos(angle) / 2, 0.5 + Math.sin(angle) / 2]),
  indices: RIM.slice(2).flatMap((_, at) => [0, at + 1, at + 2]),
};

/** The glass's place on the page, and what it reveals there. */
export interface Sight {
  readonly glass: Disc;
  reveal(painter: Painter): void;
}

/** Draws the page a second time, larger and with the overlays on it, and shows a disc of that. */
export class Magnifier {
  /** In cells, like a painter's root. */
  readonly root = new Container();
  private readonly disc = new MeshNode();
  private readonly scene = new Container();
  private readonly painter: PagePainter;
  private readonly target = RenderTexture.create({ width: 1, height: 1, dynamic: true });

  constructor(
    private readonly pixi: WebGLRenderer,
    arts: ArtCache,
  ) {
    this.painter = new PagePainter(pixi.gl, arts);
    this.scene.addChild(this.painter.root);
  }

  /** `density` is the pixels a cell that the rest of the page gets. */
  draw({ glass, reveal }: Sight, density: number, paintPage: (painter: PagePainter) => void): void {
    const { painter, scene, target, disc } = this;
    painter.density = density * MAGNIFICATION;
    paintPage(painter);
    painter.texture(
      Texture.WHITE,
      [0, 0, PAGE_WIDTH, PAGE_HEIGHT],
      'sheet',
      DUSK.colour,
      DUSK.alpha,
    );
    reveal(painter);
    painter.finish();

    const size = Math.max(2, Math.ceil(2 * glass.radius * density));
    const scale = (MAGNIFICATION * size) / (2 * glass.radius);
    painter.root.scale.set(scale);
    painter.root.position.set(size / 2 - scale * glass.x, size / 2 - scale * glass.y);
    if (target.width !== size) target.resize(size, size);
    this.pixi.resetState();
    this.pixi.render({ container: scene, target, clearColor: TABLE });

    disc.set(target, FAN, 0, 0);
    disc.mesh.position.set(glass.x, glass.y);
    disc.mesh.scale.set(glass.radius);
    if (!disc.mesh.parent) this.root.addChild(disc.mesh);
  }
}
