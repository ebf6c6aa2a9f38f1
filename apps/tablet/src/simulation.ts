import {
  type ClientOptions,
  Supervisor,
  type SupervisorOptions,
  type Workers,
} from '@splodge/host';
import { t } from './language';
import { causeOf, showFault, showNotice } from './messages';
import { writeJournal } from './storage/journals';
import type { Stores } from './storage/stores';
import { setOnShow, writeNote } from './storage/tabs';

function startWorkers(onDied: Parameters<SupervisorOptions['startWorkers']>[0]): Workers {
  const world = new Worker(new URL('./workers/world.ts', import.meta.url), { type: 'module' });
  const scribe = new Worker(new URL('./workers/save.ts', import.meta.url), { type: 'module' });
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
  stores: Stores,
  listeners: Pick<
    ClientOptions,
    'onFrame' | 'onRefused' | 'onUndos' | 'onReplaced' | 'onStillWanted'
  >,
): Supervisor {
  const supervisor = new Supervisor({
    ...listeners,
    startWorkers,
    onStrikes: (count) =>
      writeNote(stores.inHand, 'strikes', count > 0 ? String(count) : undefined),
    setAside(bytes, cause) {
      showNotice(
        t('A page could not be played, and has been kept in the gallery as it is: {cause}.', {
          cause: causeOf(cause),
        }),
      );
      return stores.inHand.setAside(bytes, cause).catch(console.warn);
    },
    onSave: (save) => stores.inHand.save(save),
    onJournal: (entries) => writeJournal(stores.inHand, entries),
    onRestarted: (cause) => console.warn(`Splodge has gone back to its last save: ${cause}`),
    onGaveUp: (cause) => showFault({ title: t('Splodge has stopped'), cause: causeOf(cause) }),
  });
  const follow = (isOnShow: boolean): void => {
    supervisor.setOnShow(isOnShow);
    supervisor.client.reportJournal();
    setOnShow(isOnShow);
  };
  const followVisibility = (): void => follow(document.visibilityState === 'visible');
  document.addEventListener('visibilitychange', followVisibility);
  window.addEventListener('pageshow', followVisibility);
  window.addEventListener('pagehide', () => follow(false));
  followVisibility();
  return supervisor;
}
