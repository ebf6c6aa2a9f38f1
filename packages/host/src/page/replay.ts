import { STEPS_PER_SECOND } from '@splodge/kernel';
import type { LivePage } from './live-page';

/** Steps. A finger that stood still for longer has done all that it will. */
const LONGEST_WAIT = 5 * STEPS_PER_SECOND;

/**
 * Does each item again, `wait` steps after the one before. Whole steps are slow, so at most `mostSteps`
 * are run, evenly spread. In place of each of the others, only the fingers' tools work.
 */
export function replay<Item extends { readonly wait: number }>(
  page: LivePage,
  items: readonly Item[],
  mostSteps: number,
  act: (item: Item) => void,
  onStep?: () => void,
): void {
  const waits = items.map(({ wait }) => Math.min(wait, LONGEST_WAIT));
  const total = waits.reduce((sum, wait) => sum + wait, 0);
  let owed = 0;
  for (const [at, item] of items.entries()) {
    for (let step = 0; step < waits[at]; step++) {
      owed += Math.min(mostSteps, total);
      if (owed >= total) {
        owed -= total;
        page.step();
      } else if (page.world.gestures.length > 0) page.world.send({ do: 'hold' });
      onStep?.();
    }
    act(item);
  }
}
