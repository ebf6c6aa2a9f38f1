import { type PageBox, toScreen } from '@splodge/host';
import { PAGE_HEIGHT, PAGE_WIDTH, type Rect } from '@splodge/kernel';
import { createRenderer, type Renderer } from '@splodge/plugin-render';
import type { Card, Frame } from '@splodge/view';
import { element, pictureOf, wantsLessMotion } from '../controls/dom';
import type { Services } from '../services';
import { finger } from './art';
import type { HintAnswer, HintOrder } from './hint-worker';

const WHOLE_PAGE: Rect = [0, 0, PAGE_WIDTH, PAGE_HEIGHT];
/** Seconds that one frame may jump. A slow device shows a hint late, and misses none of it. */
const LONGEST_FRAME = 0.15;
/** CSS px of frame round the picture, as in the style sheet. */
const BORDER = 6;

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

/** A page with a world and a renderer of its own, both made when the first hint is played. */
export class HintPlayer {
  readonly element: HTMLElement;
  private readonly canvas = element('canvas', '');
  private readonly finger = element('span', 'finger', pictureOf(finger));
  private readonly resizing = new ResizeObserver(() => this.fit());
  /** Callers of `ask`, oldest first. */
  private readonly waiting: ((answer: HintAnswer) => void)[] = [];
  private worker: Worker | undefined;
  private starting: Promise<Renderer> | undefined;
  private renderer: Renderer | undefined;
  private focus = WHOLE_PAGE;
  private page: PageBox = { x: 0, y: 0, scale: 1, turned: false };
  /** Counts plays and stops, so that a play can tell that it has been overtaken. */
  private turn = 0;

  constructor(private readonly services: Services) {
    this.element = element('div', 'spare', element('div', 'window', this.canvas, this.finger));
    this.resizing.observe(this.element);
  }

  /** Says whether it played to its end. Its events go nowhere, so it earns no card. */
  async play(
    { scene, focus = WHOLE_PAGE }: Card,
    onTime: (seconds: number) => void,
  ): Promise<boolean> {
    const turn = ++this.turn;
    this.focus = focus;
    this.element.classList.add('waiting');
    this.fit();
    this.starting ??= this.start();
    const [renderer, blank] = await Promise.all([this.starting, this.ask({ scene, seconds: 0 })]);
    let frame = blank;
    let last = await nextFrame();
    for (let seconds = 0; turn === this.turn; ) {
      if (renderer.failure) throw renderer.failure;
      if (frame) this.show(renderer, frame);
      this.element.classList.remove('waiting');
      onTime(seconds);
      if (seconds >= scene.seconds) return true;
      const now = await nextFrame();
      seconds += Math.min(LONGEST_FRAME, (now - last) / 1000);
      last = now;
      if (turn === this.turn) frame = await this.ask({ seconds });
    }
    return false;
  }

  stop(): void {
    this.turn++;
  }

  dispose(): void {
    this.stop();
    this.resizing.disconnect();
    this.worker?.terminate();
    this.starting?.then((renderer) => renderer.dispose(), console.warn);
  }

  private async start(): Promise<Renderer> {
    const renderer = await createRenderer(this.canvas, this.services.views, {
      replacesCanvas: true,
    });
    renderer.reducedMotion = wantsLessMotion();
    renderer.onChange = () => requestAnimationFrame(() => renderer.draw());
    this.renderer = renderer;
    this.fit();
    return renderer;
  }

  private async ask(order: HintOrder): Promise<Frame | undefined> {
    this.worker ??= this.hire();
    this.worker.postMessage(order);
    const { frame, fault } = await new Promise<HintAnswer>((resolve) => this.waiting.push(resolve));
    if (fault !== undefined) throw new Error(fault);
    return frame;
  }

  private hire(): Worker {
    const worker = new Worker(new URL('./hint-worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('message', ({ data }) => this.waiting.shift()?.(data));
    worker.addEventListener('error', ({ message }) => {
      worker.terminate();
      this.worker = undefined;
      const fault = `its worker failed: ${message || 'it could not be loaded'}`;
      for (const answer of this.waiting.splice(0)) answer({ fault });
    });
    return worker;
  }

  private show(renderer: Renderer, frame: Frame): void {
    renderer.apply(frame);
    renderer.draw();
    this.services.sounds.speaker.play(frame.sounds);
    // A tool is drawn at the finger. A ball or an animal is not, so it needs a finger drawn with it.
    const bare = frame.tools.find(
      ({ tool }) => !this.services.views.some((view) => view.tools?.[tool]),
    );
    this.finger.classList.toggle('down', bare !== undefined);
    if (!bare) return;
    const { x, y } = toScreen(this.page, bare.x, bare.y);
    this.finger.style.translate = `${x}px ${y}px`;
  }

  private fit(): void {
    const [left, top, across, down] = this.focus;
    const { clientWidth, clientHeight } = this.element;
    const scale = Math.min((clientWidth - 2 * BORDER) / across, (clientHeight - 2 * BORDER) / down);
    if (scale <= 0) return;
    const [width, height] = [Math.floor(across * scale), Math.floor(down * scale)];
    this.page = { x: -left * scale, y: -top * scale, scale, turned: false };
    Object.assign((this.renderer?.canvas ?? this.canvas).style, {
      width: `${width}px`,
      height: `${height}px`,
    });
    this.renderer?.layout({ width, height, pixelRatio: devicePixelRatio, page: this.page });
    this.renderer?.draw();
  }
}
