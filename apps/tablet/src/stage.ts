import { type PageBox, toPage } from '@splodge/host';
import type { Renderer } from '@splodge/plugin-render';
import type { Frame } from '@splodge/view';
import type { Choice } from './choice';

/** Draws when something has changed, and at no other time. */
export class Stage {
  page: PageBox | undefined;
  /** CSS px across the canvas. */
  width = 0;
  /** Called straight after a draw, which is the only time that the canvas can be copied. */
  onPicture?: () => void;
  /** False takes frames in and leaves the canvas as it is, for inspecting without a GPU. */
  isDrawing = true;
  private isRequested = false;
  private isHovering = false;

  constructor(
    readonly renderer: Renderer,
    private readonly onDrawn: () => void,
  ) {
    renderer.onChange = () => this.request();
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

  /** The chosen tool follows a mouse, or a pen in the air. Once down, the world draws it. */
  followHover(canvas: HTMLCanvasElement, choice: Choice): void {
    const follow = (event: PointerEvent): void => {
      const { holding, size } = choice;
      const isOver = event.type !== 'pointerleave' && event.pointerType !== 'touch';
      const isInTheAir = isOver && event.buttons === 0;
      if (isInTheAir && holding && this.page) {
        const at = toPage(this.page, event.clientX, event.clientY);
        const still = { vx: 0, vy: 0, down: false, age: 0, pose: 0 };
        this.renderer.hover({ size, with: '', colour: '', ...holding, ...at, ...still });
      } else if (this.isHovering) this.renderer.hover(undefined);
      else return;
      this.isHovering = isInTheAir;
      this.request();
    };
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointerleave'] as const) {
      canvas.addEventListener(type, follow);
    }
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
}
