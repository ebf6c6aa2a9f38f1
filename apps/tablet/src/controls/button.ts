import { isPress } from '@splodge/host';
import type { Art } from '@splodge/view';
import { keepTranslated } from '../language/relabel';
import { element, pictureOf, setPicture, wantsLessMotion } from './dom';

const SQUASH: Keyframe[] = [{ scale: '0.82' }, { scale: '1.08', offset: 0.6 }, { scale: '1' }];
const BLINK: Keyframe[] = [{ opacity: 0.55 }, { opacity: 1 }];
const ANSWER_MS = 240;

/** A picture that acts on press. A browser sends no click while another finger is down. */
export class Button {
  readonly element: HTMLButtonElement;
  /** Hears each press once it has acted. */
  onPress: (() => void) | undefined;
  private readonly image: HTMLImageElement;

  /** `act` is given the pointer's event, or nothing for a key. */
  constructor(
    look: string,
    label: string,
    public art: Art,
    act: (event?: PointerEvent) => void,
  ) {
    this.image = pictureOf(art);
    const face = element('span', 'face', this.image);
    this.element = element('button', `button ${look}`, face);
    this.element.setAttribute('aria-label', label);
    keepTranslated(this.element);

    const press = (event?: PointerEvent): void => {
      face.animate(wantsLessMotion() ? BLINK : SQUASH, ANSWER_MS);
      act(event);
      this.onPress?.();
    };
    this.element.addEventListener('pointerdown', (event) => {
      if (isPress(event)) press(event);
    });
    // A click from a key or a screen reader has a `detail` of 0. One from a pointer never does.
    this.element.addEventListener('click', (event) => {
      if (event.detail === 0) press();
    });
  }

  /** Catches the eye, for a child who has just been led here. */
  beckon(): void {
    const frames = wantsLessMotion() ? BLINK : SQUASH;
    this.element.firstElementChild?.animate(frames, { duration: 2 * ANSWER_MS, iterations: 3 });
  }

  setArt(art: Art): void {
    if (art !== this.art) setPicture(this.image, art);
    this.art = art;
  }

  /** Shows this in place of its picture. */
  setFace(content: HTMLElement): void {
    this.image.replaceWith(content);
  }

  get isChosen(): boolean {
    return this.element.ariaPressed === 'true';
  }

  setChosen(isChosen: boolean): void {
    this.element.setAttribute('aria-pressed', String(isChosen));
  }
}
