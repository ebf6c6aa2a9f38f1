import { InputError, type Snapshot } from '@splodge/kernel';
import type { TrialAnswer, TrialOrder } from './trial-worker';

/** A sound page takes a fraction of a second, and a forged one could loop for ever. */
const TRIAL_SECONDS = 10;

/** Rejects unless a page plays with these plugins. It is tried in a worker, which can be stopped. */
export function tryPage(page: Snapshot, ticked: readonly string[]): Promise<void> {
  const worker = new Worker(new URL('./trial-worker.ts', import.meta.url), { type: 'module' });
  let timer: ReturnType<typeof setTimeout> | undefined;
  return new Promise<void>((resolve, reject) => {
    const refuse = (cause: string): void => reject(new InputError(cause));
    const giveUp = (): void =>
      refuse(`this page is damaged: it does not start within ${TRIAL_SECONDS} seconds`);
    worker.onmessage = ({ data }: MessageEvent<TrialAnswer>) => {
      // Only now, so that a slow download is not blamed on the page.
      if (data === 'begun') timer = setTimeout(giveUp, 1000 * TRIAL_SECONDS);
      else if (data === 'passed') resolve();
      else refuse(data.fault);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(`it cannot be tried: ${event.message || 'a worker could not be loaded'}`));
    };
    worker.postMessage({ page, ticked } satisfies TrialOrder);
  }).finally(() => {
    clearTimeout(timer);
    worker.terminate();
  });
}
