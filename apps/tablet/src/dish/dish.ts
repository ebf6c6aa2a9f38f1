import { isPress, type Point } from '@splodge/host';
import { type ColourMixer, type Swatch, tones } from '@splodge/view';
import { RINSE, tube } from '../art/paintbox';
import { Button } from '../controls/button';
import { element, setBox, wantsLessMotion } from '../controls/dom';
import { inSentence, t } from '../language';
import type { Box, Place } from '../layout';
import type { Sounds } from '../sounds';
import { Puddle } from './puddle';

/** Pixels across the canvas. */
const PIXELS = 640;
/** A tap or a key stirs by itself, in so many frames of so many radians. */
const WHISK = { frames: 70, turn: 0.34 };
/** Radii of the dish. A press that moves less than this is a tap. */
const TAP = 0.3;

/** A dish over the page, with tubes to squeeze into it. Whatever is in it is the colour in hand. */
export class Dish {
  readonly element: HTMLElement;
  private readonly canvas = element('canvas', '');
  readonly bowl = element('button', 'bowl', this.canvas);
  private readonly buttons: Button[];
  private puddle: Puddle;
  private whisking = 0;
  private isDrawDue = false;

  constructor(
    tubes: readonly Swatch[],
    mix: ColourMixer,
    private readonly sounds: Sounds,
    onMixed: (colour: string | undefined) => void,
  ) {
    this.puddle = new Puddle(mix);
    const changed = (): void => {
      cancelAnimationFrame(this.whisking);
      onMixed(this.puddle.colour);
      this.redraw();
    };
    const squeeze = (swatch: Swatch, at: number): Button =>
      new Button(
        'item',
        t('Add {colour}', { colour: inSentence(swatch.label) }),
        tube(swatch),
        () => {
          this.puddle.add(swatch.colour);
          sounds.cue('squirt', 1 + at / 8);
          changed();
        },
      );
    const rinse = new Button('item', t('Wash the dish'), RINSE, () => {
      this.puddle = new Puddle(mix);
      sounds.cue('slide', 0.7);
      changed();
    });
    this.buttons = [...tubes.map(squeeze), rinse];

    const row = this.buttons.map((button) => button.element);
    this.element = element('div', 'tray shelf wide dish', ...row, this.bowl);
    Object.assign(this.element, { role: 'group', ariaLabel: t('Mixing colours'), hidden: true });
    Object.assign(this.canvas, { width: PIXELS, height: PIXELS });
    this.bowl.ariaLabel = t('Stir');
    this.bowl.addEventListener('pointerdown', (event) => isPress(event) && this.follow(event));
    this.bowl.addEventListener('click', ({ detail }) => detail === 0 && this.whisk());
  }

  /** It lies in the middle of the page, with buttons the size of those in `like`. */
  place(page: Box, { least, roomy, rim }: Place): void {
    const { length } = this.buttons;
    const side = Math.max(least, Math.min(roomy, (page.width - 4 * rim) / length));
    const width = length * side + 4 * rim;
    const across = Math.min(0.78 * width, page.height - side - 8 * rim);
    const height = side + across + 8 * rim;
    const [x, y] = [page.x + (page.width - width) / 2, page.y + (page.height - height) / 2];
    setBox(this.element, { x, y, width, height });
    this.element.style.setProperty('--side', `${side}px`);
    for (const [at, { element }] of this.buttons.entries())
      setBox(element, { x: 2 * rim + at * side, y: 2 * rim, width: side, height: side });
    setBox(this.bowl, {
      x: (width - across) / 2,
      y: side + 3 * rim,
      width: across,
      height: across,
    });
  }

  /** Stirs along a finger's way, until it lifts. */
  private follow(press: PointerEvent): void {
    const { x, y, width } = this.canvas.getBoundingClientRect();
    const placeOf = ({ clientX, clientY }: PointerEvent): Point => ({
      x: (2 * (clientX - x)) / width - 1,
      y: (2 * (clientY - y)) / width - 1,
    });
    const stirring = new AbortController();
    let [last, travelled] = [placeOf(press), 0];
    const hear = (event: PointerEvent): void => {
      if (event.pointerId !== press.pointerId) return;
      if (event.type !== 'pointermove') {
        stirring.abort();
        if (travelled < TAP) this.whisk();
        return;
      }
      const [here, before] = [placeOf(event), travelled];
      travelled += Math.hypot(here.x - last.x, here.y - last.y);
      if (Math.floor(travelled) > Math.floor(before)) this.sounds.cue('slide', 0.5);
      this.puddle.stir(last, here);
      last = here;
      this.redraw();
    };
    for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const)
      window.addEventListener(type, hear, { signal: stirring.signal });
  }

  private whisk(frame = 0): void {
    cancelAnimationFrame(this.whisking);
    if (frame % 18 === 0) this.sounds.cue('slide', 0.5);
    const at = (n: number): Point => {
      const reach = 0.5 + 0.15 * Math.sin(0.13 * n);
      return { x: reach * Math.cos(WHISK.turn * n), y: reach * Math.sin(WHISK.turn * n) };
    };
    const until = wantsLessMotion() ? WHISK.frames : frame + 1;
    for (let n = frame; n < until; n++) this.puddle.stir(at(n), at(n + 1));
    this.redraw();
    if (until < WHISK.frames) this.whisking = requestAnimationFrame(() => this.whisk(until));
  }

  private redraw(): void {
    if (this.isDrawDue) return;
    this.isDrawDue = true;
    requestAnimationFrame(() => {
      this.isDrawDue = false;
      this.draw();
    });
  }

  private draw(): void {
    const pen = this.canvas.getContext('2d') as CanvasRenderingContext2D;
    pen.setTransform(PIXELS / 2, 0, 0, PIXELS / 2, PIXELS / 2, PIXELS / 2);
    pen.clearRect(-1, -1, 2, 2);
    Object.assign(pen, { lineJoin: 'round', lineWidth: 0.025 });
    const streaks = this.puddle.look.map(({ colour, outline }) => {
      const path = new Path2D();
      for (const { x, y } of outline) path.lineTo(0.98 * x, 0.98 * y);
      path.closePath();
      return { colour, path };
    });
    // Every outline goes beneath every fill, so only the puddle's own edge shows one.
    for (const { colour, path } of streaks) {
      pen.strokeStyle = tones(colour).shade;
      pen.stroke(path);
    }
    for (const { colour, path } of streaks) {
      pen.fillStyle = colour;
      pen.fill(path);
    }
  }
}
