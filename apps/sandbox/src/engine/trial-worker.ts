import { type Snapshot, World } from '@splodge/kernel';
import { provePage } from '@splodge/page-file';
import { withRequired } from '../choosing';

export interface TrialOrder {
  readonly page: Snapshot;
  readonly ticked: readonly string[];
}

export type TrialAnswer = 'begun' | 'passed' | { readonly fault: string };

const answer = (reply: TrialAnswer): void => self.postMessage(reply);

self.addEventListener('message', async ({ data }: MessageEvent<TrialOrder>) => {
  try {
    const plugins = await Promise.all(withRequired(data.ticked).map((offer) => offer.load()));
    const spare = new World({ plugins });
    answer('begun');
    provePage(data.page, spare);
    answer('passed');
  } catch (error) {
    answer({ fault: error instanceof Error ? error.message : String(error) });
  }
});
