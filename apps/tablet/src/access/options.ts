import type { Pointers } from '@splodge/host';
import type { Frame } from '@splodge/view';
import type { Choice } from '../choice';
import type { Services } from '../services';

export interface AccessOptions extends Services {
  readonly choice: Choice;
  readonly pointers: Pointers;
}

/** What the app tells the part that is loaded later. */
export interface Hearer {
  hear(frame: Frame): void;
  place(): void;
}
