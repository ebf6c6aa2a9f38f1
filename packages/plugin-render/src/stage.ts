import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import type { Art, Surface } from '@splodge/view';
import { Container, RenderTexture, Sprite, Texture, type WebGLRenderer } from 'pixi.js';
import type { Faults } from './faults';
import type { Quality } from './governor';
import { type Grid, type Layout, sheetBox } from './layout';
import { Magnifier, type Sight } from './magnifier';
import type { ArtCache } from './paint/art-cache';
import { PagePainter } from './paint/painter';
import type { PictureCopy } from './picture-copy';
import { type ShadedSurface, Surfaces } from './surfaces';
import { Table } from './table';

/** Shown where no plugin draws a sheet. */
const BLANK_PAPER = 0xfbf7ee;

/** What to draw, apart from the surfaces. */
export interface Script {
  readonly time: number;
  paint(painter: PagePainter): void;
  readonly sight?: Sight;
}

function boxOf({ x, y, width, height, pixel }: Grid): Art['box'] {
  return [x, y, width * pixel, height * pixel];
}

function paintPage(
  painter: PagePainter,
  script: Script,
  grid: Grid,
  surfaces: readonly ShadedSurface[],
): void {
  painter.time = script.time;
  if (!surfaces.some(({ band }) => band === 'sheet'))
    painter.texture(Texture.WHITE, boxOf(grid), 'sheet', BLANK_PAPER);
  for (const { band, target } of surfaces) painter.texture(target.texture, boxOf(grid), band);
  script.paint(painter);
}

/** All that lives on one WebGL context. pixi shares the context, so each is reset before the other runs. */
export class Stage {
  private readonly surfaces: Surfaces;
  private readonly table: Table;
  private readonly painter: PagePainter;
  private readonly magnifier: Magnifier;
  private readonly wood = new Sprite();
  private readonly root = new Container();

  constructor(
    private readonly pixi: WebGLRenderer,
    arts: ArtCache,
    surfaces: readonly Surface[],
    pictures: ReadonlyMap<string, PictureCopy>,
    faults: Faults,
  ) {
    this.surfaces = new Surfaces(pixi, surfaces, pictures, faults);
    this.table = new Table(pixi);
    this.painter = new PagePainter(pixi.gl, arts);
    this.magnifier = new Magnifier(pixi, arts);
    this.root.addChild(this.wood, this.painter.root, this.magnifier.root);
  }

  get isSharp(): boolean {
    return this.surfaces.areSharp;
  }

  /** `grid` is the part of the sheet that the layout shows. */
  draw(script: Script, layout: Layout, grid: Grid, { coarseness, resolution }: Quality): void {
    const { pixi, wood, painter, magnifier } = this;
    const { page, pixelRatio } = layout;
    const [width, height] = [layout.width, layout.height].map((length) =>
      Math.max(1, Math.round(length * pixelRatio * resolution)),
    );
    if (pixi.width !== width || pixi.height !== height) pixi.resize(width, height);

    pixi.resetState();
    const table = this.table.targetFor(layout);
    wood.texture = table.texture;
    wood.scale.set(table.grid.pixel * pixelRatio);
    const surfaces = this.surfaces.update(grid, script.time, coarseness);
    this.paint(script, grid, surfaces);
    magnifier.root.visible = script.sight !== undefined;
    if (script.sight) {
      const density = painter.density * resolution;
      magnifier.draw(script.sight, density, (own) => paintPage(own, script, grid, surfaces));
    }
    const [x, y, across] = sheetBox(layout);
    for (const { root } of [painter, magnifier]) {
      root.position.set(page.turned ? x + across : x, y);
      root.rotation = page.turned ? Math.PI / 2 : 0;
      root.scale.set(painter.density);
    }
    wood.visible = true;
    this.root.scale.set(resolution);
    pixi.resetState();
    pixi.render(this.root);
  }

  /** The page alone, upright and at full sharpness. */
  capture(script: Script, width: number): HTMLCanvasElement {
    const { pixi, painter } = this;
    const height = Math.max(1, Math.round((width * PAGE_HEIGHT) / PAGE_WIDTH));
    const grid = { x: 0, y: 0, width, height, pixel: PAGE_WIDTH / width };
    pixi.resetState();
    const surfaces = this.surfaces.shadeAfresh(grid, script.time);
    this.paint(script, grid, surfaces);
    painter.root.position.set(0, 0);
    painter.root.rotation = 0;
    this.wood.visible = this.magnifier.root.visible = false;
    this.root.scale.set(1);

    const target = RenderTexture.create({ width, height });
    pixi.resetState();
    pixi.render({ container: this.root, target, clearColor: BLANK_PAPER });
    const canvas = pixi.extract.canvas(target) as HTMLCanvasElement;
    target.destroy(true);
    for (const surface of surfaces) surface.target.dispose();
    return canvas;
  }

  private paint(script: Script, grid: Grid, surfaces: readonly ShadedSurface[]): void {
    const { painter } = this;
    painter.density = 1 / grid.pixel;
    painter.root.scale.set(painter.density);
    paintPage(painter, script, grid, surfaces);
    painter.finish();
  }
}
