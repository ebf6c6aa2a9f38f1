import type { Frame } from '@splodge/view';
import { element, setBox } from '../controls/dom';
import { t } from '../language';
import { boxOfPage } from '../layout';
import type { AccessOptions, Hearer } from './options';
import { accessSettings } from './settings';
import './access.css';

/** The keyboard, switches and speech. Until the first press or key, this is all of them that is loaded. */
export class Access implements Hearer {
  /** It takes no touches, so a click on the page leaves the arrow keys to tip it. */
  private readonly page = element('div', 'page-keys');
  private loaded: Hearer | undefined;

  constructor(private readonly options: AccessOptions) {
    const { page } = this;
    Object.assign(page, { role: 'application', ariaLabel: t('Draw on the page'), tabIndex: 0 });
    options.root.querySelector('.touch-surface')?.after(page);

    const waiting = new AbortController();
    const load = (): void => {
      waiting.abort();
      import('./start').then(({ start }) => {
        this.loaded = start(options, page);
      }, console.warn);
    };
    for (const type of ['pointerup', 'keydown', 'focusin', 'click'])
      window.addEventListener(type, load, { capture: true, signal: waiting.signal });
    const { switches, speaksNames } = accessSettings();
    if (switches || speaksNames) load();
  }

  hear(frame: Frame): void {
    this.loaded?.hear(frame);
  }

  /** Call it when the page has moved on the screen. */
  place(): void {
    const { page } = this.options.display;
    if (page) setBox(this.page, boxOfPage(page));
    this.loaded?.place();
  }
}
