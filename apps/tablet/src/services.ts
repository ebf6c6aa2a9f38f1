import type { Client } from '@splodge/host';
import type { View } from '@splodge/view';
import type { Display } from './display';
import type { Sounds } from './sounds';

/** What the book and the magnifying glass need from the rest of the app. */
export interface Services {
  readonly root: HTMLElement;
  readonly views: readonly View[];
  readonly client: Client;
  readonly display: Display;
  readonly sounds: Sounds;
}
