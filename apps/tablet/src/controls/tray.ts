import { arrow } from '../art/actions';
import { t } from '../language';
import { type Box, capacityOf, type Place } from '../layout';
import { Button } from './button';
import { element, setBox } from './dom';

/** Rows of buttons. If they do not all fit, it shows a page of them and two arrows. */
export class Tray {
  readonly element: HTMLElement;
  private readonly back: Button;
  private readonly next: Button;
  private buttons: readonly Button[] = [];
  /** It shows no more buttons than this, even if there is room. */
  protected most = Number.POSITIVE_INFINITY;
  protected where: Place | undefined;
  /** For each set of buttons, the first on show: a shelf opens where it was left. */
  private readonly firsts = new WeakMap<readonly Button[], Button>();

  constructor(look: string, label: string, onTurn?: () => void) {
    this.element = element('div', `tray ${look}`);
    this.element.hidden = true;
    this.element.setAttribute('role', 'group');
    this.element.setAttribute('aria-label', label);
    const turner = (pages: number) => (): void => {
      this.arrange(pages);
      onTurn?.();
    };
    this.back = new Button('arrow back', t('{tray}: go back', { tray: label }), arrow, turner(-1));
    this.next = new Button('arrow next', t('{tray}: show more', { tray: label }), arrow, turner(1));
  }

  fill(buttons: readonly Button[]): void {
    if (buttons === this.buttons) return;
    // A button that has moved to another tray is that tray's to show or hide.
    for (const { element } of this.buttons)
      if (element.parentNode === this.element) element.hidden = true;
    this.buttons = buttons;
    const all = [...buttons, this.back, this.next].map((each) => each.element);
    // Emptied, it only hides what it had: a touch sends its events to the button that it began on.
    if (buttons.length > 0) this.element.replaceChildren(...all);
    this.arrange();
  }

  /** Turns to the page that has this button. */
  reveal(button: Button): void {
    this.firsts.set(this.buttons, button);
    this.arrange();
  }

  place(where: Place): void {
    this.where = where;
    this.arrange();
  }

  /** After the last page comes the first, so an arrow always does something. */
  private arrange(turn = 0): void {
    const { buttons, back, next, where } = this;
    if (!where) return;
    const capacity = Math.min(this.most, capacityOf(where));
    let slots = buttons;
    if (buttons.length > capacity) {
      const each = capacity - 2;
      const pages = Math.ceil(buttons.length / each);
      const wanted = Math.max(0, buttons.indexOf(this.firsts.get(buttons) ?? buttons[0]));
      const page = (Math.floor(wanted / each) + turn + pages) % pages;
      this.firsts.set(buttons, buttons[page * each]);
      // The last page repeats some buttons of the one before, so that it is as full as the others.
      const first = Math.min(page * each, buttons.length - each);
      slots = [...buttons.slice(first, first + each), back, next];
    }
    for (const button of [back, next, ...buttons]) button.element.hidden = !slots.includes(button);
    this.element.hidden = slots.length === 0;
    this.spread(slots, where);
  }

  /** The tray is only as long as its buttons, and stands in the middle of its place. */
  private spread(slots: readonly Button[], where: Place): void {
    const { isUpright, lanes, rim, roomy } = where;
    const [start, across, room] = isUpright
      ? [where.y, where.x, where.height]
      : [where.x, where.y, where.width];
    const rows = Math.ceil(slots.length / lanes);
    const pitch = Math.min(roomy, (room - 2 * rim) / rows);
    const length = rows * pitch + 2 * rim;
    const box = (along: number, aside: number, long: number, thick: number): Box =>
      isUpright
        ? { x: aside, y: along, width: thick, height: long }
        : { x: along, y: aside, width: long, height: thick };

    setBox(this.element, box(start + (room - length) / 2, across, length, lanes * roomy + 2 * rim));
    this.element.style.setProperty('--side', `${pitch}px`);
    slots.forEach((button, at) => {
      // It reads across the screen, whichever way it lies.
      const [row, lane] = isUpright
        ? [Math.floor(at / lanes), at % lanes]
        : [at % rows, Math.floor(at / rows)];
      setBox(button.element, box(rim + row * pitch, rim + lane * roomy, pitch, roomy));
    });
  }
}
