import { Client, type ClientOptions } from '@splodge/host';
import { showFault } from './messages';
import { tellNotSaving } from './opening';
import type { PageStore } from './store';

/** Starts the two workers. If either fails, a message takes the app's place. */
export function startSimulation(
  store: PageStore,
  listeners: Pick<ClientOptions, 'onFrame' | 'onUndos' | 'onReplaced'>,
): Client {
  const world = new Worker(new URL('./workers/world.ts', import.meta.url), { type: 'module' });
  const scribe = new Worker(new URL('./workers/scribe.ts', import.meta.url), { type: 'module' });
  const title = 'Splodge has stopped';
  for (const [name, worker] of Object.entries({ simulation: world, saving: scribe })) {
    worker.addEventListener('error', ({ message }) => {
      world.terminate();
      showFault({
        title,
        cause: `The ${name} worker failed: ${message || 'it could not be loaded'}`,
      });
    });
  }
  return new Client({
    world,
    scribe,
    ...listeners,
    onSave: (kind, bytes) => store.save(kind, bytes).catch(tellNotSaving),
    onRefused: console.warn,
    onFailed: (cause) => showFault({ title, cause, setPageAside: () => store.setAside(cause) }),
  });
}
