import type { Art } from '@splodge/view';
import { ARROWS } from '../controls/arrows';
import { Button } from '../controls/button';
import { element, setBox } from '../controls/dom';
import { msg, t } from '../language';
import { PAD_ART, pointer } from './art';
import type { Cursor } from './cursor';
import { CIRCLE, CURVE, FLING, LINE, type Move } from './moves';

/** Cells that an arrow moves the cursor. */
export const NUDGE = 8;
const [COLUMNS, ROWS, RIM] = [4, 3, 6];

export const ARROW_NAMES: Readonly<Record<string, string>> = {
  ArrowLeft: msg('Left'),
  ArrowRight: msg('Right'),
  ArrowUp: msg('Up'),
  ArrowDown: msg('Down'),
};

interface PadOptions {
  readonly page: HTMLElement;
  readonly cursor: Cursor;
  putAway(): Promise<void>;
  /** Says what the cursor now waits for. */
  prompt(text: string): void;
}

interface Deed {
  readonly label: string;
  readonly art: Art;
  /** The key that does the same from the page. */
  readonly key?: string;
  act(): unknown;
}

/** All that the cursor can do, as pictures, for a child who has switches or does not know the keys. */
export class Pad {
  readonly element = element('div', 'tray shelf wide pad');
  /** Resolves when the last deed is done. */
  done: Promise<unknown> = Promise.resolve();
  private readonly deeds: readonly Deed[];

  constructor(private readonly options: PadOptions) {
    const { cursor, putAway, prompt } = options;
    const aim = (move: Move) => (): void => {
      cursor.begin(move);
      this.close();
      prompt(t('Now choose how far'));
    };
    const hold = async (): Promise<void> => {
      if (cursor.isDown || cursor.aim) return cursor.confirm();
      cursor.press();
      prompt(t('Pressing on the page'));
    };
    this.deeds = [
      { label: t('Tap'), art: PAD_ART.tap, act: () => cursor.confirm() },
      { label: t('Line or drag'), art: PAD_ART.line, key: 'L', act: aim(LINE) },
      { label: t('Hold or let go'), art: PAD_ART.hold, key: 'Enter', act: hold },
      { label: t('Another place'), art: PAD_ART.place, act: () => this.close() },
      { label: t('Curve'), art: PAD_ART.curve, key: 'C', act: aim(CURVE) },
      { label: t('Loop'), art: PAD_ART.loop, key: 'O', act: aim(CIRCLE) },
      { label: t('Throw'), art: PAD_ART.fling, key: 'T', act: aim(FLING) },
      { label: t('Put it away'), art: PAD_ART.away, key: 'Delete', act: putAway },
      ...[...ARROWS].map(([key, way]) => ({
        label: t(ARROW_NAMES[key]),
        art: pointer(way),
        act: () => cursor.moveBy(NUDGE * way.x, NUDGE * way.y),
      })),
    ];
    for (const deed of this.deeds) {
      const button = new Button('item', deed.label, deed.art, () => this.act(deed));
      if (deed.key && deed.key !== 'Enter') button.element.ariaKeyShortcuts = deed.key;
      this.element.append(button.element);
    }
    Object.assign(this.element, { role: 'group', ariaLabel: t('Moves'), hidden: true });
    this.element.addEventListener('keydown', (event) => this.steer(event));
    options.page.after(this.element);
    cursor.onChange(() => this.isOpen && this.place());
  }

  get isOpen(): boolean {
    return !this.element.hidden;
  }

  open(): void {
    this.element.hidden = false;
    this.place();
  }

  close(): void {
    if (this.element.contains(document.activeElement)) this.options.page.focus();
    this.element.hidden = true;
  }

  /** Returns whether the key means anything. */
  actOnKey(key: string): boolean {
    const deed = this.deeds.find((each) => each.key === key);
    if (deed) this.act(deed);
    return deed !== undefined;
  }

  private act({ act }: Deed): void {
    if (!this.options.cursor.isBusy) this.done = Promise.resolve(act());
  }

  /** It lies at the page's corner that is furthest from the cursor. */
  private place(): void {
    const { at, size, isBusy } = this.options.cursor;
    if (isBusy) return;
    const page = this.options.page.getBoundingClientRect();
    const side = Math.min(innerWidth, innerHeight) < 600 ? 48 : 68;
    const [width, height] = [COLUMNS * side + 2 * RIM, ROWS * side + 2 * RIM];
    const x = at.x < size.x / 2 ? page.right - width : page.left;
    const y = at.y < size.y / 2 ? page.bottom - height : page.top;
    setBox(this.element, { x, y, width, height });
    this.element.style.setProperty('--side', `${side}px`);
    for (const [n, button] of [...this.element.querySelectorAll('button')].entries()) {
      const [x, y] = [RIM + (n % COLUMNS) * side, RIM + Math.floor(n / COLUMNS) * side];
      setBox(button, { x, y, width: side, height: side });
    }
  }

  /** An arrow key goes to the next button that way, and does not tip the page. */
  private steer(event: KeyboardEvent): void {
    if (event.key === 'Escape') this.close();
    const way = ARROWS.get(event.key);
    if (!way) return;
    event.stopPropagation();
    const buttons = [...this.element.querySelectorAll('button')];
    buttons[buttons.indexOf(event.target as HTMLButtonElement) + way.x + COLUMNS * way.y]?.focus();
  }
}
