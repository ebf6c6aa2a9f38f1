import { DISCOVERED, type Frame } from '@splodge/view';
import { t } from '../language';
import { causeOf, showNotice } from '../messages';
import type { Services } from '../services';
import { forgetUnseen, noteFound, unseenIds } from './found';

/** The book of discoveries. Until a card is found or it is opened, this is all of it that is loaded. */
export class Book {
  /** Cards that are found together are cheered one after another. */
  private cheering = Promise.resolve();

  constructor(private readonly services: Services) {
    this.showNews();
  }

  hear({ events }: Frame): void {
    for (const { event, id } of events ?? []) {
      if (event !== DISCOVERED || !noteFound(id)) continue;
      this.cheering = this.cheering
        .then(async () => (await import('./cheer')).cheer(this.services, id, () => this.showNews()))
        .catch(console.warn);
    }
  }

  /** Resolves when the book is closed again. */
  async open(): Promise<void> {
    const { services } = this;
    const fresh = new Set(unseenIds());
    services.sounds.cue('page');
    try {
      await (await import('./reading')).openBook({ services, fresh });
      forgetUnseen();
    } catch (error) {
      showNotice(
        t('The book of discoveries cannot be opened: {cause}.', { cause: causeOf(error) }),
      );
    }
    this.showNews();
  }

  /** Call it when another child has the book. */
  showNews(): void {
    this.services.root.classList.toggle('has-news', unseenIds().length > 0);
  }
}
