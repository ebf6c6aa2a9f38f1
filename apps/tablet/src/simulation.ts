import {
  type ClientOptions,
  Supervisor,
  type SupervisorOptions,
  type Workers,
} from '@splodge/host';
import { showFault, showNotice } from './messages';
import { tellNotSaving } from './opening';
import { recall, remember } from './remember';
import type { PageStore } from './store';

function startWorkers(onDied: Parameters<SupervisorOptions['startWorkers']>[0]): Workers {
  const world = new Worker(new URL('./workers/world.ts', import.meta.url), { type: 'module' });
  const scribe = new Worker(new URL('./workers/scribe.ts', import.meta.url), { type: 'module' });
  const listener =
    (name: string, which: 'world' | 'scribe') =>
    ({ message }: ErrorEvent): void =>
      onDied(
        `The ${name} worker failed: ${message || 'it could not be loaded'}`,
        message ? which : 'missing',
      );
  world.addEventListener('error', listener('simulation', 'world'));
  scribe.addEventListener('error', listener('saving', 'scribe'));
  const stop = (): void => {
    world.terminate();
    scribe.terminate();
  };
  return { world, scribe, stop };
}

/** Starts the two workers, and starts them again if they stop. */
export function startSimulation(
  store: PageStore,
  listeners: Pick<ClientOptions, 'onFrame' | 'onUndos' | 'onReplaced' | 'onStillWanted'>,
): Supervisor {
  const supervisor = new Supervisor({
    ...listeners,
    startWorkers,
    strikes: {
      recall: () => Number(recall('strikes')) || 0,
      remember: (count) => remember('strikes', count),
    },
    setAside(bytes, cause) {
      showNotice(
        `A page could not be played, and has been kept in the gallery as it is: ${cause}.`,
      );
      return store.setAside(bytes, cause).catch(tellNotSaving);
    },
    onSave: (kind, bytes) => store.save(kind, bytes).catch(tellNotSaving),
    onRefused: console.warn,
    onRestarted: (cause) => console.warn(`Splodge has gone back to its last save: ${cause}`),
    onGaveUp: (cause) => showFault({ title: 'Splodge has stopped', cause }),
  });
  const followVisibility = (): void => supervisor.setOnShow(document.visibilityState === 'visible');
  document.addEventListener('visibilitychange', followVisibility);
  window.addEventListener('pageshow', followVisibility);
  window.addEventListener('pagehide', () => supervisor.setOnShow(false));
  return supervisor;
}
