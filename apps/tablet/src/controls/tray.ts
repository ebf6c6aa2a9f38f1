import { arrow } from '../art/actions';
import { t } from '../language';
import { type Box, capacityOf, type Place, widened } from '../layout';
import { Button } from './button';
import { element, setBox } from './dom';

/** A tray that is shorter than this many buttons has no room to keep one on every page. */
const ROOM_TO_PIN = 7;

/** A row or column of buttons. If they do not all fit, it shows a page of them between two arrows. */
export class Tray {
  readonly element: HTMLElement;
  private readonly back: Button;
  private readonly next: Button;
  private buttons: readonly Button[] = [];
  private where: Place | undefined;
  protected isWide = false;
  /** For each set of buttons, the first on show: a shelf opens where it was left. */
  private readonly firsts = new WeakMap<readonly Button[], Button>();

  constructor(look: string, label: string, onTurn?: () => void) {
    this.element = element('div', `tray ${look}`);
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
    for (const { element } of this.buttons) element.hidden = true;
    this.buttons = buttons;
    const all = [this.back, ...buttons, this.next].map((each) => each.element);
    // Emptied, it only hides what it had: a touch sends its events to the button that it began on.
    if (buttons.length > 0) this.element.replaceChildren(...all);
    this.arrange();
  }

  /** Turns to the page that has this button. */
  reveal(button: Button): void {
    if (!this.isPinned(button)) this.firsts.set(this.buttons, button);
    this.arrange();
  }

  /** Turns to the thing in hand, if that is one of its buttons. */
  revealHeld(): void {
    const held = this.buttons.find(({ element }) => element.classList.contains('held'));
    if (held) this.reveal(held);
    else this.arrange();
  }

  /** Opens out over the page, if that is what it takes to show every button. */
  unfold(): void {
    this.isWide = !!this.where && this.buttons.length > capacityOf(this.where);
    this.arrange();
  }

  /** Goes back to its strip. A button that has just been `pressed` flies to its place there. */
  fold(pressed?: EventTarget | null): void {
    if (!this.isWide) return;
    this.isWide = false;
    const button = this.buttons.find(({ element }) => element === pressed);
    if (button) button.flyWhile(() => this.reveal(button));
    else this.revealHeld();
  }

  get isUnfolded(): boolean {
    return this.isWide;
  }

  place(where: Place): void {
    this.where = where;
    this.revealHeld();
  }

  /** Whether it stays in sight on every page. */
  private isPinned({ element }: Button): boolean {
    const hasRoom = !!this.where && capacityOf(this.where) >= ROOM_TO_PIN;
    return hasRoom && element.classList.contains('pinned');
  }

  /** After the last page comes the first, so an arrow always does something. */
  private arrange(turn = 0): void {
    const { buttons, back, next } = this;
    if (!this.where) return;
    const where = this.isWide ? widened(this.where, buttons.length) : this.where;
    const capacity = capacityOf(where);
    let slots = buttons;
    if (buttons.length > capacity) {
      const pinned = buttons.filter((button) => this.isPinned(button));
      const paged = buttons.filter((button) => !pinned.includes(button));
      const each = capacity - 2 - pinned.length;
      const pages = Math.ceil(paged.length / each);
      const wanted = Math.max(0, paged.indexOf(this.firsts.get(buttons) ?? paged[0]));
      const page = (Math.floor(wanted / each) + turn + pages) % pages;
      this.firsts.set(buttons, paged[page * each]);
      // The last page repeats some buttons of the one before, so that it is as full as the others.
      const first = Math.min(page * each, paged.length - each);
      const shown = [...paged.slice(first, first + each), ...pinned];
      slots = where.lanes === 1 ? [back, ...shown, next] : [...shown, back, next];
    }
    for (const button of [back, next, ...buttons]) button.element.hidden = !slots.includes(button);
    this.element.hidden = slots.length === 0;
    this.element.classList.toggle('column', where.isUpright && where.lanes === 1);
    this.element.classList.toggle('wide', this.isWide);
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
      // Unfolded, it reads across the screen whichever edge it hangs from.
      const [row, lane] =
        this.isWide && !isUpright
          ? [at % rows, Math.floor(at / rows)]
          : [Math.floor(at / lanes), at % lanes];
      setBox(button.element, box(rim + row * pitch, rim + lane * roomy, pitch, roomy));
    });
  }
}
