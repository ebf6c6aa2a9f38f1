import type { Frame } from '@splodge/view';
import type { Parts } from '../parts';

/** The book of discoveries. */
export class Book {
  constructor(readonly parts: Parts) {}

  hear(_frame: Frame): void {}

  /** Resolves when the book is closed again. */
  async open(): Promise<void> {}
}
