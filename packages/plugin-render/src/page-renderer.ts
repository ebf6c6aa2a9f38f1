import {
  applyListChanges,
  type Disc,
  type Frame,
  type LayerCopy,
  type Painter,
  type Shaded,
  type Surface,
  type ToolPose,
  type View,
} from '@splodge/view';
import { Compositor, type FrameContent, startingPrograms } from './compositor';
import { delay } from './delay';
import { inDrawOrder } from './draw-order';
import { Faults } from './faults';
import { FrameTimer } from './frame-timer';
import { ContextManager } from './gl/context';
import { ProgramCache } from './gl/program-cache';
import { type Grid, type Layout, visibleGrid } from './layout';
import { lensOver } from './lens';
import type { GlassContent } from './magnifier';
import { ArtCache } from './paint/art-cache';
import { createAssetCollector } from './paint/asset-collector';
import { createCanvas } from './paint/raster';
import { squareSource } from './paint/squares';
import { PictureCopy } from './picture-copy';
import type { Renderer, RendererOptions } from './renderer';
import { ViewDispatcher } from './view-dispatcher';

/** Frames between sweeps for art that is no longer drawn. */
const SWEEP_EVERY = 1800;
/** A capture that loses the context every time is too much for the GPU. */
const CAPTURE_TRIES = 2;
/** Milliseconds between a capture's checks for a recovered context. */
const RECOVERY_POLL = 100;

type Things = Pick<Frame, 'time' | 'figures' | 'list' | 'tools'>;

class PageRenderer implements Renderer {
  onChange?: () => void;
  framesDrawn = 0;

  private readonly faults = new Faults(() => this.onChange?.());
  private readonly arts = new ArtCache(this.faults, () => this.requestDraw());
  private readonly frameTimer = new FrameTimer(() => this.requestDraw());
  private readonly pictures = new Map<string, PictureCopy>();
  private readonly layers = new Map<string, LayerCopy>();
  private readonly context: ContextManager;
  private readonly surfaces: readonly Surface[];
  private readonly shaders: readonly Shaded[];
  private readonly dispatcher: ViewDispatcher;
  /** These two belong to one context, and are dropped when it is lost. */
  private programs: ProgramCache | undefined;
  private compositor: Compositor | undefined;
  /** The views' shaders have been queued for compiling on this context. */
  private isWarm = false;
  private things: Things = { time: 0, figures: [], list: new Float32Array(0), tools: [] };
  private hovering: ToolPose | undefined;
  private glass: Disc | undefined;
  private screen: { layout: Layout; grid: Grid | undefined } | undefined;
  private isMotionReduced = false;
  private isStale = true;
  /** A frame has arrived since the last draw. Only such draws are timed, since others do less work. */
  private hasNewFrame = false;

  constructor(
    canvas: HTMLCanvasElement,
    views: readonly View[],
    private readonly options: RendererOptions,
  ) {
    this.context = new ContextManager(canvas, options.replacesCanvas ?? false, {
      onLost: () => {
        this.dropGpuState();
        this.requestDraw();
      },
      onRestored: () => this.start().catch((error) => this.faults.fail(error)),
      onGaveUp: (error) => this.faults.fail(error),
    });
    this.surfaces = inDrawOrder(views.flatMap((view) => view.surfaces ?? []));
    this.shaders = views.flatMap((view) => view.shaders ?? []);
    this.dispatcher = new ViewDispatcher(views, this.faults);
    this.dispatcher.paintEveryTool(this.assetCollector());
  }

  /** Compiles what every frame needs on the present context, and then asks for a draw. */
  async start(): Promise<void> {
    const { gl } = this.context;
    const programs = new ProgramCache(gl, () => this.requestDraw());
    this.programs = programs;
    for (const source of startingPrograms(this.surfaces)) programs.request(source);
    await programs.ready();
    if (programs !== this.programs || gl.isContextLost()) return;
    this.compositor = new Compositor(
      gl,
      programs,
      this.arts,
      this.surfaces,
      this.pictures,
      this.faults,
    );
    this.isWarm = false;
    this.requestDraw();
  }

  get canvas(): HTMLCanvasElement {
    return this.context.canvas;
  }

  get canShowPage(): boolean {
    return this.compositor !== undefined && !this.failure && !this.context.gl.isContextLost();
  }

  get failure(): Error | undefined {
    return this.faults.failure;
  }

  get shaderError(): Error | undefined {
    return this.faults.shaderError;
  }

  get reducedMotion(): boolean {
    return this.isMotionReduced;
  }

  set reducedMotion(isMotionReduced: boolean) {
    this.isStale ||= isMotionReduced !== this.isMotionReduced;
    this.isMotionReduced = isMotionReduced;
  }

  apply(frame: Frame): void {
    const { patches, time, figures, tools, layers = [] } = frame;
    for (const layer of layers) this.layers.set(layer.id, layer);
    for (const patch of patches) {
      const known = this.pictures.get(patch.id);
      const copy = known?.fits(patch) ? known : new PictureCopy(patch, this.options.onSpent);
      this.pictures.set(patch.id, copy);
      copy.apply(patch);
    }
    this.things = { time, figures, list: applyListChanges(this.things.list, frame), tools };
    this.isStale = this.hasNewFrame = true;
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
    const isSharp = this.frameTimer.quality.coarseness === 1 && this.compositor?.isSharp === true;
    return isSharp && !this.isStale && !this.programs?.isLoading;
  }

  get isLoading(): boolean {
    return this.arts.isLoading || this.programs?.isLoading === true;
  }

  draw(): boolean {
    const { compositor, screen, frameTimer } = this;
    if (!this.isStale || !compositor || !screen?.grid || this.context.gl.isContextLost())
      return false;
    const start = performance.now();
    const tools = this.hovering ? [...this.things.tools, this.hovering] : this.things.tools;
    const content = this.content(this.things, tools, screen.layout.page.turned);
    compositor.draw(
      { ...content, underGlass: this.underGlass() },
      screen.layout,
      screen.grid,
      frameTimer.quality,
    );
    if (++this.framesDrawn % SWEEP_EVERY === 0) compositor.sweep();
    if (this.hasNewFrame && !this.options.alwaysSharp) frameTimer.timeDrawFrom(start);
    this.isStale = this.hasNewFrame = false;
    if (!compositor.isSharp) queueMicrotask(() => this.requestDraw());
    if (!this.isWarm) this.programs?.warm(this.shaders.map(squareSource));
    this.isWarm = true;
    return true;
  }

  ready(): Promise<void> {
    const collector = this.assetCollector();
    this.dispatcher.paintThings(collector, this.things);
    for (const pose of this.things.tools) this.dispatcher.callTool(collector, pose);
    if (this.hovering) this.dispatcher.callTool(collector, this.hovering);
    this.underGlass()?.paintOverlays(collector);
    return this.loaded();
  }

  async capture(width: number, willBeTurned = false): Promise<Blob> {
    const image = await this.readPage(Math.max(1, Math.round(width)), willBeTurned);
    const context = createCanvas(image.width, image.height);
    context.putImageData(image, 0, 0);
    const blob = await new Promise<Blob | null>((resolve) => context.canvas.toBlob(resolve));
    if (!blob) throw new Error(`the page cannot be captured ${width} pixels wide`);
    return blob;
  }

  dispose(): void {
    this.onChange = undefined;
    this.faults.fail(new Error('the renderer has been disposed of'));
    this.frameTimer.stop();
    this.dropGpuState();
    this.context.dispose();
  }

  /** With nothing to wait for, the pixels are read at once, before the caller can change the page. */
  private async readPage(width: number, willBeTurned: boolean): Promise<ImageData> {
    const { things } = this;
    for (let tries = 0; tries < CAPTURE_TRIES; ) {
      if (this.failure) throw this.failure;
      if (!this.compositor || !this.canShowPage) {
        if (!this.options.replacesCanvas) break;
        await delay(RECOVERY_POLL);
        continue;
      }
      const { compositor } = this;
      this.dispatcher.paintThings(this.assetCollector(), things);
      if (this.isLoading) await this.loaded();
      if (compositor !== this.compositor) continue;
      const image = compositor.capture(this.content(things, [], willBeTurned), width);
      // The page is opaque. A context can give zeroes before it says that it is lost.
      if (this.canShowPage && image.data.at(-1) !== 0) return image;
      tries++;
      await delay(RECOVERY_POLL);
    }
    throw new Error('the page cannot be captured while WebGL is lost');
  }

  private async loaded(): Promise<void> {
    await Promise.all([this.arts.ready(), this.programs?.ready()]);
  }

  private dropGpuState(): void {
    this.compositor?.forgetTextures();
    this.programs?.dispose();
    this.compositor = this.programs = undefined;
  }

  private content(things: Things, tools: readonly ToolPose[], isTurned: boolean): FrameContent {
    return {
      time: things.time,
      paint: (painter) => {
        painter.reducedMotion = this.isMotionReduced;
        this.dispatcher.paintThings(painter, things, isTurned);
        for (const pose of tools) this.dispatcher.paintTool(painter, pose, isTurned);
      },
    };
  }

  private underGlass(): GlassContent | undefined {
    const { glass } = this;
    if (!glass) return undefined;
    const lens = {
      ...lensOver(this.layers, glass),
      upright: this.screen?.layout.page.turned ? -Math.PI / 2 : 0,
    };
    return { glass, paintOverlays: (painter) => this.dispatcher.paintOverlays(painter, lens) };
  }

  private assetCollector(): Painter {
    return createAssetCollector(
      this.things.time,
      (art) => this.arts.load(art),
      (shader) => this.programs?.request(squareSource(shader)),
    );
  }

  private requestDraw(): void {
    this.isStale = true;
    this.onChange?.();
  }
}

/** Rejects with an error that says why, if the browser has no WebGL2 or cannot draw triangles with it. */
export async function createRenderer(
  canvas: HTMLCanvasElement,
  views: readonly View[],
  options: RendererOptions = {},
): Promise<Renderer> {
  const renderer = new PageRenderer(canvas, inDrawOrder(views), options);
  await renderer.start();
  return renderer;
}
