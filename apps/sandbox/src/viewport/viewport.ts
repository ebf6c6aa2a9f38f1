import { Framer, type PageBox } from '@splodge/host';
import { createRenderer, type Renderer } from '@splodge/plugin-render';
import { createSpeaker, type Speaker } from '@splodge/plugin-sound';
import type { ToolPose, View } from '@splodge/view';
import type { Run } from '../bench';
import { el } from '../dom';
import { Camera } from './camera';
import { MarkPainter } from './mark-painter';

/** The page as the child sees it, with a clear sheet over it for the sandbox's marks. */
export class Viewport {
  readonly element: HTMLElement;
  readonly camera = new Camera();
  /** Each draws its marks, in this order. */
  readonly markers: ((pen: MarkPainter, run: Run) => void)[] = [];
  hovering: ToolPose | undefined;
  /** The marks have changed for a reason of their own. */
  isStale = true;

  private canvas = el('canvas');
  private readonly marks = el('canvas', { role: 'img', ariaLabel: 'The page' });
  private views: readonly View[] | undefined;
  private renderer: Renderer | undefined;
  private speaker: Speaker | undefined;
  private framer: Framer | undefined;
  private isMuted = true;
  private drawn = '';

  constructor() {
    this.element = el('div', 'viewport', this.canvas, this.marks);
    addEventListener('pointerup', () => this.wakeSpeaker());
  }

  /** Where the sheet lies in the viewport. */
  get box(): PageBox {
    return this.camera.box(this.element.clientWidth, this.element.clientHeight);
  }

  get isReady(): boolean {
    return (this.renderer?.framesDrawn ?? 0) > 0;
  }

  /** Call it in answer to a click or a key, since a browser starts sound only then. */
  setSound(isOn: boolean): void {
    this.isMuted = !isOn;
    this.wakeSpeaker();
  }

  /** A renderer is made for one set of views, so another set gets a new one, on a new canvas. */
  async show({ session, views }: Run): Promise<void> {
    this.framer = new Framer(session.world);
    this.isStale = true;
    const isSame =
      views.length === this.views?.length && views.every((one) => this.views?.includes(one));
    if (isSame) return;
    this.views = views;
    this.renderer?.dispose();
    this.renderer = undefined;
    this.speaker = createSpeaker(views);
    this.wakeSpeaker();
    const canvas = el('canvas');
    const renderer = await createRenderer(canvas, views);
    if (this.views !== views) return renderer.dispose();
    this.canvas.replaceWith(canvas);
    this.canvas = canvas;
    this.renderer = renderer;
  }

  /** Draws whatever has changed. `isLive` is false for a jump in time, which makes no sound. */
  draw(run: Run, isLive: boolean): void {
    const { renderer, box: page } = this;
    const { clientWidth: width, clientHeight: height } = this.element;
    const layout = { width, height, pixelRatio: devicePixelRatio, page };
    const frame = renderer && this.framer?.take();
    if (frame) renderer?.apply(frame);
    if (frame && isLive && !this.isMuted) this.speaker?.play(frame.sounds);
    renderer?.layout(layout);
    renderer?.hover(this.hovering);
    renderer?.draw();

    const drawn = JSON.stringify([layout, run.session.revision]);
    const canvas = this.marks.getContext('2d');
    if (!canvas || (drawn === this.drawn && !this.isStale)) return;
    this.drawn = drawn;
    this.isStale = false;
    this.marks.width = width * devicePixelRatio;
    this.marks.height = height * devicePixelRatio;
    canvas.scale(devicePixelRatio, devicePixelRatio);
    const pen = new MarkPainter(canvas, page);
    for (const marker of this.markers) marker(pen, run);
  }

  private wakeSpeaker(): void {
    if (!this.isMuted) this.speaker?.unlock();
  }
}
