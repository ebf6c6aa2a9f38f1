import type { Disc, Frame, LayerCopy, Painter, ToolPose, View } from '@splodge/view';
import { Cast } from './cast';
import { Faults } from './faults';
import { openContext } from './gl/context';
import { type Grid, type Layout, visibleGrid } from './layout';
import { lensOver } from './lens';
import { MAGNIFICATION, type Sight } from './magnifier';
import { Pacer } from './pacer';
import { ArtCache } from './paint/art-cache';
import { createCanvas } from './paint/raster';
import { createScout } from './paint/scout';
import { PictureCopy } from './picture-copy';
import { type Script, Stage } from './stage';

export interface Renderer {
  /**
   * Takes in a frame. Give it every frame, once and in order, whether or not each is drawn. The frame's
   * arrays become its own, and it may empty them.
   */
  apply(frame: Frame): void;
  /** The tool that follows a mouse or a pen in the air. */
  hover(pose: ToolPose | undefined): void;
  /** Lays a magnifying glass on the page. Overlays show in it, given frames that carry their layers. */
  magnify(glass: Disc | undefined): void;
  /** Sets the canvas's pixels. Its CSS size is the caller's to keep at the window's. */
  layout(layout: Layout): void;
  /** Draws if anything has changed, and says whether it did. */
  draw(): boolean;
  /** Resolves when all the art that has been needed so far has loaded. */
  ready(): Promise<void>;
  /**
   * A PNG of the page as it is now, unturned, with no table and no tools. With `willBeTurned`, things
   * stand so that they are upright once the picture is given a quarter turn clockwise.
   */
  capture(width: number, willBeTurned?: boolean): Promise<Blob>;
  reducedMotion: boolean;
  /** Called when it wants a `draw` for a reason of its own, such as art that has loaded. */
  onChange?: () => void;
  readonly framesDrawn: number;
  /** All that it has been given is on the screen, at full sharpness. */
  readonly isSettled: boolean;
  /** Some art has not loaded yet, so a thing may be drawn with parts missing. */
  readonly isLoading: boolean;
  dispose(): void;
}

export interface RendererOptions {
  /** Never trade sharpness for speed, as for a screenshot. */
  readonly alwaysSharp?: boolean;
}

/** Frames between looks for art that is no longer drawn. */
const SWEEP_EVERY = 1800;

type Things = Pick<Frame, 'time' | 'figures' | 'list' | 'tools'>;

class PageRenderer implements Renderer {
  onChange?: () => void;
  framesDrawn = 0;

  private readonly faults = new Faults();
  private readonly arts = new ArtCache(this.faults, () => this.wantDraw());
  private readonly pacer = new Pacer(() => this.wantDraw());
  private readonly pictures = new Map<string, PictureCopy>();
  private readonly layers = new Map<string, LayerCopy>();
  private readonly listening = new AbortController();
  private readonly cast: Cast;
  /** There is none while the context is lost. */
  private stage: Stage | undefined;
  private things: Things = { time: 0, figures: [], list: new Float32Array(0), tools: [] };
  private hovering: ToolPose | undefined;
  private glass: Disc | undefined;
  private screen: { layout: Layout; grid: Grid | undefined } | undefined;
  private isCalm = false;
  private isStale = true;
  /** The page itself has changed, so the next draw is a fair measure of the GPU. */
  private hasNews = false;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly gl: WebGL2RenderingContext,
    views: readonly View[],
    private readonly options: RendererOptions,
  ) {
    const surfaces = views.flatMap((view) => view.surfaces ?? []);
    const build = (): void => {
      this.stage = new Stage(gl, this.arts, surfaces, this.pictures, this.faults);
      this.wantDraw();
    };
    const drop = (event: Event): void => {
      // Without this, the browser never gives the context back.
      event.preventDefault();
      this.stage?.forget();
      this.stage = undefined;
    };
    const { signal } = this.listening;
    canvas.addEventListener('webglcontextlost', drop, { signal });
    canvas.addEventListener('webglcontextrestored', build, { signal });
    this.cast = new Cast(views, this.faults);
    this.cast.tryEveryTool(this.scout());
    build();
  }

  get reducedMotion(): boolean {
    return this.isCalm;
  }

  set reducedMotion(isCalm: boolean) {
    this.isStale ||= isCalm !== this.isCalm;
    this.isCalm = isCalm;
  }

  apply({ patches, time, figures, list, tools, layers = [] }: Frame): void {
    for (const layer of layers) this.layers.set(layer.id, layer);
    for (const patch of patches) {
      const known = this.pictures.get(patch.id);
      const copy = known?.fits(patch) ? known : new PictureCopy(patch);
      this.pictures.set(patch.id, copy);
      copy.apply(patch);
    }
    this.things = { time, figures, list, tools };
    this.isStale = this.hasNews = true;
  }

  hover(pose: ToolPose | undefined): void {
    this.isStale ||= JSON.stringify(pose) !== JSON.stringify(this.hovering);
    this.hovering = pose && { ...pose };
  }

  magnify(glass: Disc | undefined): void {
    this.glass = glass && { ...glass };
    if (!glass) this.layers.clear();
    this.isStale = true;
  }

  layout({ width, height, pixelRatio, page }: Layout): void {
    const { x, y, scale, turned } = page;
    const layout = { width, height, pixelRatio, page: { x, y, scale, turned } };
    if (JSON.stringify(layout) === JSON.stringify(this.screen?.layout)) return;
    this.screen = { layout, grid: visibleGrid(layout) };
    this.isStale = true;
  }

  get isSettled(): boolean {
    return !this.isStale && this.pacer.quality.coarseness === 1 && this.stage?.isSharp === true;
  }

  get isLoading(): boolean {
    return this.arts.isLoading;
  }

  draw(): boolean {
    const { stage, screen, pacer } = this;
    if (!this.isStale || !stage || !screen?.grid || this.gl.isContextLost()) return false;
    const start = performance.now();
    const tools = this.hovering ? [...this.things.tools, this.hovering] : this.things.tools;
    const script = this.script(this.things, tools, screen.layout.page.turned);
    stage.draw({ ...script, sight: this.sight() }, screen.layout, screen.grid, pacer.quality);
    if (++this.framesDrawn % SWEEP_EVERY === 0) stage.sweep();
    if (this.hasNews && !this.options.alwaysSharp) pacer.drewFrom(start);
    this.isStale = this.hasNews = false;
    if (!stage.isSharp) queueMicrotask(() => this.wantDraw());
    return true;
  }

  ready(): Promise<void> {
    const scout = this.scout();
    this.cast.paintThings(scout, this.things);
    for (const pose of this.things.tools) this.cast.callTool(scout, pose);
    if (this.hovering) this.cast.callTool(scout, this.hovering);
    this.sight()?.reveal(scout);
    return this.arts.ready();
  }

  async capture(width: number, willBeTurned = false): Promise<Blob> {
    const { things } = this;
    this.cast.paintThings(this.scout(), things);
    // With nothing to wait for, the picture is taken before the caller can change the page.
    if (this.arts.isLoading) await this.arts.ready();
    if (!this.stage || this.gl.isContextLost())
      throw new Error('the page cannot be captured while WebGL is lost');
    const image = this.stage.capture(
      this.script(things, [], willBeTurned),
      Math.max(1, Math.round(width)),
    );
    const context = createCanvas(image.width, image.height);
    context.putImageData(image, 0, 0);
    const blob = await new Promise<Blob | null>((resolve) => context.canvas.toBlob(resolve));
    if (!blob) throw new Error(`the page cannot be captured ${width} pixels wide`);
    return blob;
  }

  dispose(): void {
    if (this.listening.signal.aborted) return;
    this.listening.abort();
    this.pacer.stop();
    this.stage = this.onChange = undefined;
    this.gl.getExtension('WEBGL_lose_context')?.loseContext();
  }

  private script(things: Things, tools: readonly ToolPose[], isTurned: boolean): Script {
    return {
      time: things.time,
      paint: (painter) => {
        painter.reducedMotion = this.isCalm;
        this.cast.paintThings(painter, things, isTurned);
        for (const pose of tools) this.cast.paintTool(painter, pose, isTurned);
      },
    };
  }

  private sight(): Sight | undefined {
    const { glass } = this;
    if (!glass) return undefined;
    const lens = {
      ...lensOver(this.layers, { ...glass, radius: glass.radius / MAGNIFICATION }),
      upright: this.screen?.layout.page.turned ? -Math.PI / 2 : 0,
    };
    return { glass, reveal: (painter) => this.cast.paintOverlays(painter, lens) };
  }

  private scout(): Painter {
    return createScout(this.things.time, (art) => this.arts.load(art));
  }

  private wantDraw(): void {
    this.isStale = true;
    this.onChange?.();
  }
}

/** Rejects with an error that says why, if the browser has no WebGL2. */
export async function createRenderer(
  canvas: HTMLCanvasElement,
  views: readonly View[],
  options: RendererOptions = {},
): Promise<Renderer> {
  return new PageRenderer(canvas, openContext(canvas), views, options);
}
