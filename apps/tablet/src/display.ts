import { type Client, type PageBox, type Point, toPage } from '@splodge/host';
import { createRenderer, type Renderer, seenThrough } from '@splodge/plugin-render';
import { type Disc, type Frame, shownColour, type View } from '@splodge/view';
import type { Choice } from './choice';
import { t } from './language';
import { causeOf, showFault, showNotice } from './messages';

/** Draws when something has changed, and at no other time. */
export class Display {
  page: PageBox | undefined;
  /** CSS px across the canvas. */
  width = 0;
  /** Called straight after a draw, which is the only time that the canvas can be copied. */
  onPicture?: () => void;
  /** False takes frames in and leaves the canvas as it is, for inspecting without a GPU. */
  isDrawing = true;
  /** Called when `isLost` changes, and when the renderer fails for good. */
  onLostChange?: () => void;
  /** The page cannot be shown, for now or for good, so it must not be changed. */
  isLost = false;
  private glass: Disc | undefined;
  private hasWarned = false;
  private isRequested = false;
  private isHovering = false;

  /** Rejects if this device cannot draw the paper. The canvas may be replaced, so listen to its parent. */
  static async open(
    canvas: HTMLCanvasElement,
    views: readonly View[],
    client: Pick<Client, 'drawn' | 'recycle'>,
  ): Promise<Display> {
    const renderer = await createRenderer(canvas, views, {
      replacesCanvas: true,
      onSpent: (buffer) => client.recycle(buffer),
    });
    if (renderer.failure) throw renderer.failure;
    return new Display(renderer, () => client.drawn());
  }

  private constructor(
    readonly renderer: Renderer,
    private readonly onDrawn: () => void,
  ) {
    renderer.onChange = () => this.followRenderer();
    this.followRenderer();
    const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');
    const followSetting = (): void => {
      renderer.reducedMotion = lessMotion.matches;
      this.request();
    };
    lessMotion.addEventListener('change', followSetting);
    followSetting();
  }

  apply(frame: Frame): void {
    this.renderer.apply(frame);
    this.request();
  }

  layout(width: number, height: number, page: PageBox): void {
    this.page = page;
    this.width = width;
    this.renderer.layout({ width, height, pixelRatio: devicePixelRatio, page });
    this.request();
  }

  magnify(glass: Disc | undefined): void {
    this.glass = glass;
    this.renderer.magnify(glass);
    this.request();
  }

  /** The cell that is seen at a point of the page. It is another one under the magnifying glass. */
  cellSeenAt(point: Point): Point {
    return seenThrough(this.glass, point);
  }

  /** The chosen tool follows a mouse, or a pen in the air. Once down, the world draws it. */
  followHover(surface: HTMLElement, choice: Choice): void {
    const follow = ({ type, pointerType, buttons, clientX, clientY }: PointerEvent): void => {
      const isInTheAir = type !== 'pointerleave' && pointerType !== 'touch' && buttons === 0;
      const at = isInTheAir && this.page && this.cellSeenAt(toPage(this.page, clientX, clientY));
      this.hover(at || undefined, choice);
    };
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointerleave'] as const) {
      surface.addEventListener(type, follow);
    }
  }

  /** Shows the chosen tool in the air over a cell or, with none, takes it away. */
  hover(at: Point | undefined, { holding, size }: Choice): void {
    if (at && holding) {
      const still = { vx: 0, vy: 0, down: false, age: 0, pose: 0 };
      const colour = shownColour(holding.colour ?? '');
      this.renderer.hover({ size, with: '', ...holding, colour, ...at, ...still });
    } else if (this.isHovering) this.renderer.hover(undefined);
    else return;
    this.isHovering = !!at;
    this.request();
  }

  request(): void {
    if (this.isRequested) return;
    this.isRequested = true;
    requestAnimationFrame(() => {
      this.isRequested = false;
      const hasDrawn = this.isDrawing && this.renderer.draw();
      this.onDrawn();
      if (hasDrawn) this.onPicture?.();
    });
  }

  private followRenderer(): void {
    const { canShowPage, failure, shaderError } = this.renderer;
    if (this.isLost === canShowPage || failure) {
      this.isLost = !canShowPage;
      this.onLostChange?.();
    }
    if (failure) {
      const advice = t('If it happens again, close the browser and open it again.');
      showFault({ title: t('Splodge cannot draw the page'), cause: causeOf(failure), advice });
    } else if (shaderError && !this.hasWarned) {
      this.hasWarned = true;
      const cause = causeOf(shaderError.message.split(':')[0]);
      showNotice(
        t('This device cannot draw everything, so some things may not show: {cause}.', { cause }),
      );
    }
    this.request();
  }
}
