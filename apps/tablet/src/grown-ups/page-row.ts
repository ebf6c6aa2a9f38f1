import { ARROWS } from '../controls/arrows';
import { element } from '../controls/dom';
import type { PageRef } from '../gallery/album';
import { thumbnailOf } from '../gallery/thumbnail';
import { t } from '../language';
import { textButton } from '../messages';
import { input, statusLine } from './panel';

export interface RowItem extends PageRef {
  readonly name: string;
  /** Lines of words under the picture. */
  readonly captions: readonly string[];
}

const blank = (): HTMLElement => element('span', 'thumbnail');

/** Only the pictures in sight are drawn and held, however many there are. */
function drawInSight(labels: ReadonlyMap<Element, PageRef>): IntersectionObserver {
  const watching = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      const { album, key } = labels.get(target) as PageRef;
      const shown: HTMLElement = isIntersecting
        ? thumbnailOf(album.thumbnailAsSeen(key, () => shown.isConnected))
        : blank();
      target.querySelector('.thumbnail')?.replaceWith(shown);
    }
  });
  for (const label of labels.keys()) watching.observe(label);
  return watching;
}

/** A row of pictures, of which one is chosen or, once a grown-up asks for that, several. */
export class PageRow {
  readonly element: HTMLElement;
  private readonly list = element('div', 'pages');
  private readonly several = input('checkbox', { role: 'switch' });
  private readonly count = statusLine();
  private readonly allOrNone: HTMLElement;
  private items: readonly RowItem[] = [];
  private boxes: HTMLInputElement[] = [];
  private noteFilled?: () => void;
  /** A button may be pressed before the pages have been listed, and then means the first. */
  private readonly filled = new Promise<void>((resolve) => {
    this.noteFilled = resolve;
  });
  private watching: IntersectionObserver | undefined;

  constructor(private readonly label: string) {
    const { list, several } = this;
    list.ariaLabel = label;
    list.addEventListener('change', () => this.showCount());
    list.addEventListener('keydown', (event) => this.moveFocus(event));
    list.addEventListener('focusin', ({ target }) => this.setTabStop(target));
    several.addEventListener('change', () => this.followMode());
    const tickAll = (isTicked: boolean) => (): void => {
      for (const box of this.boxes) box.checked = isTicked;
      this.showCount();
    };
    this.allOrNone = element(
      'div',
      'choosing',
      textButton(t('Choose all'), tickAll(true)),
      textButton(t('Choose none'), tickAll(false)),
      this.count,
    );
    const mode = element('label', 'switch', t('Choose several'), several);
    this.element = element('div', '', list, element('div', 'choosing', mode, this.allOrNone));
    this.followMode();
  }

  /** In the order that they are shown. It rejects if there are none. */
  async chosen(): Promise<RowItem[]> {
    await this.filled;
    const chosen = this.items.filter((_, at) => this.boxes[at].checked);
    if (chosen.length === 0) throw new Error(t('no page is chosen'));
    return chosen;
  }

  show(items: readonly RowItem[]): void {
    this.items = items;
    this.boxes = items.map(({ name }) => input('radio', { name: this.label, ariaLabel: name }));
    const labels = items.map((item, at) => {
      const captions = item.captions.map((caption) => element('small', '', caption));
      return [element('label', '', this.boxes[at], blank(), ...captions), item] as const;
    });
    this.watching?.disconnect();
    this.watching = drawInSight(new Map(labels));
    this.list.replaceChildren(...labels.map(([label]) => label));
    this.element.hidden = items.length === 0;
    this.followMode();
    this.noteFilled?.();
  }

  /** One is always chosen, at first the first. Several start from none, so that nothing is deleted unawares. */
  private followMode(): void {
    const isSeveral = this.several.checked;
    this.list.role = isSeveral ? 'group' : 'radiogroup';
    this.list.classList.toggle('several', isSeveral);
    this.allOrNone.hidden = !isSeveral;
    for (const [at, box] of this.boxes.entries())
      Object.assign(box, {
        type: isSeveral ? 'checkbox' : 'radio',
        checked: !isSeveral && at === 0,
      });
    this.list.scrollTo(0, 0);
    this.setTabStop(this.boxes[0]);
    this.showCount();
  }

  private showCount(): void {
    const count = this.boxes.filter((box) => box.checked).length;
    this.count.textContent = t('{count, number} chosen', { count });
  }

  /** The pictures are one stop for Tab, and the arrow keys move among them, as they do among radio buttons. */
  private setTabStop(stop: EventTarget | null): void {
    for (const box of this.boxes) box.tabIndex = box === stop || !this.several.checked ? 0 : -1;
  }

  private moveFocus(event: KeyboardEvent): void {
    const way = ARROWS.get(event.key);
    if (!way || !this.several.checked) return;
    event.preventDefault();
    const { boxes } = this;
    const onward = way.y || (getComputedStyle(this.list).direction === 'rtl' ? -way.x : way.x);
    const at = boxes.indexOf(event.target as HTMLInputElement) + onward;
    boxes.at(at % boxes.length)?.focus();
  }
}
