import { type Context, STEPS_PER_SECOND } from '@splodge/kernel';
import { depthInPage } from './edges';
import type { Herd } from './herd';

/** Steps with no finger on the page after which she is taken to have gone. */
const LEFT_ALONE = 75 * STEPS_PER_SECOND;

export interface NapTimeState {
  /** The last step with a finger on the page. One that has never had a finger has none, and stays lively to invite her. */
  lastTouched?: number;
}

/** Animals doze on a page that she has left, so that they neither trample her picture nor drain the battery. */
export function keepNapTime(context: Context<NapTimeState>, herd: Herd): void {
  const { state, clock } = context;
  if (clock.gestures.length > 0) state.lastTouched = clock.step;
  if (state.lastTouched === undefined || clock.step - state.lastTouched < LEFT_ALONE) return;
  for (const animal of herd.animals) {
    const mayDoze =
      !animal.isLeaving && animal.dodging === 0 && depthInPage(animal.x, animal.y) > 0;
    if (mayDoze) herd.awake(animal)?.doze?.(animal);
  }
}
