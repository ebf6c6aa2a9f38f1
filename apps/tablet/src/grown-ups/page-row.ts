import { element } from '../controls/dom';
import type { Album, PageKey } from '../gallery/album';
import { thumbnailOf } from '../gallery/thumbnail';
import { input } from './panel';

export interface RowItem {
  readonly key: PageKey;
  readonly name: string;
  /** Words under the picture. */
  readonly caption?: string;
}

/** The way up that the page was made. */
export function thumbnailAsSeen(album: Album, key: PageKey): HTMLElement {
  return thumbnailOf(album.thumbnail(key).then((png) => album.asSeen(key, png)));
}

/** A row of pictures, of which one is chosen. */
export class PageRow {
  readonly element = element('div', 'pages');
  chosen: PageKey = 'in-hand';

  constructor(
    private readonly album: Album,
    private readonly label: string,
  ) {
    Object.assign(this.element, { role: 'radiogroup', ariaLabel: label });
  }

  /** The first is chosen. */
  show(items: readonly RowItem[]): void {
    // Drawing every thumbnail at once would keep a picture waiting behind them all.
    const draws = new Map<Element, () => void>();
    const watching = new IntersectionObserver((entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        watching.unobserve(target);
        draws.get(target)?.();
      }
    });
    const labels = items.map(({ key, name, caption }, at) => {
      const radio = input('radio', { name: this.label, ariaLabel: name, checked: at === 0 });
      radio.addEventListener('change', () => {
        this.chosen = key;
      });
      const blank = element('span', 'thumbnail');
      const label = element('label', '', radio, blank);
      if (caption) label.append(element('small', '', caption));
      draws.set(label, () => blank.replaceWith(thumbnailAsSeen(this.album, key)));
      watching.observe(label);
      return label;
    });
    this.element.replaceChildren(...labels);
    this.element.hidden = items.length === 0;
    this.chosen = items[0]?.key ?? 'in-hand';
  }
}
