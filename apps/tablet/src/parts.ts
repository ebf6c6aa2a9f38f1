import type { Client } from '@splodge/host';
import type { View } from '@splodge/view';
import type { Sounds } from './sounds';
import type { Stage } from './stage';

/** What the app's features are built on. */
export interface Parts {
  readonly root: HTMLElement;
  readonly views: readonly View[];
  readonly client: Client;
  readonly stage: Stage;
  readonly sounds: Sounds;
}
