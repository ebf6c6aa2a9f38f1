import { PALETTE, shownColour } from '@splodge/view';
import { sizeTrack } from '../art/paintbox';
import type { Choice } from '../choice';
import { t } from '../language';
import type { Place } from '../layout';
import { element, pictureOf, setBox, setPicture } from './dom';

const NOTCHES = 10;
const KEYS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  Home: -NOTCHES,
  End: NOTCHES,
};

/** The size slider: a dab that grows as it is dragged along a widening stroke. */
export class Slider {
  private readonly track = pictureOf(sizeTrack(3, false, PALETTE.steel));
  private readonly knob = element('span', 'knob', element('span', 'dab'));
  readonly element = element('div', 'tray slider', this.track, this.knob);
  private where: Place | undefined;

  constructor(
    private readonly choice: Choice,
    private readonly onNotch: (size: number) => void,
  ) {
    const { element: slider } = this;
    slider.tabIndex = 0;
    slider.setAttribute('role', 'slider');
    slider.setAttribute('aria-label', t('Size'));
    slider.addEventListener('pointerdown', (event) => {
      this.follow(event);
      slider.setPointerCapture(event.pointerId);
    });
    slider.addEventListener('pointermove', (event) => {
      if (slider.hasPointerCapture(event.pointerId)) this.follow(event);
    });
    slider.addEventListener('keydown', (event) => {
      if (Object.hasOwn(KEYS, event.key)) this.set(choice.size + KEYS[event.key] / NOTCHES, true);
    });
  }

  place(where: Place): void {
    const { width, height, isUpright } = where;
    this.where = where;
    setBox(this.element, where);
    this.element.style.setProperty('--side', `${Math.min(width, height)}px`);
    this.element.setAttribute('aria-orientation', isUpright ? 'vertical' : 'horizontal');
    this.update();
  }

  update(): void {
    const { size, item } = this.choice;
    const colour = item?.coloured ? shownColour(this.choice.colour) : PALETTE.steel;
    this.element.setAttribute('aria-valuenow', String(Math.round(size * 100)));
    this.element.classList.toggle('idle', !item?.sized);
    this.element.style.setProperty('--size', String(size));
    this.element.style.setProperty('--colour', colour);
    if (!this.where) return;
    const { width, height, isUpright } = this.where;
    setPicture(
      this.track,
      sizeTrack(isUpright ? height / width : width / height, isUpright, colour),
    );
  }

  /** The knob's middle stops half a thickness from each end. */
  private follow({ clientX, clientY, type }: PointerEvent): void {
    if (!this.where) return;
    const { x, y, width, height, isUpright } = this.where;
    const size = isUpright
      ? (y + height - width / 2 - clientY) / (height - width)
      : (clientX - x - height / 2) / (width - height);
    this.set(size, type === 'pointerdown');
  }

  private set(size: number, isPress: boolean): void {
    const notch = (): number => Math.round(this.choice.size * NOTCHES);
    const before = notch();
    this.choice.setSize(size);
    if (isPress || notch() !== before) this.onNotch(this.choice.size);
  }
}
