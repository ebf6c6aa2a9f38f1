import { DT, PAGE_HEIGHT, PAGE_WIDTH, STEPS_PER_SECOND } from '@splodge/kernel';
import { easeShare, exp } from '@splodge/math';
import { ROOM_TEMPERATURE } from '@splodge/plugin-paper';
import type { HeatHooks } from './api';
import type { HeatVoice } from './events';
import type { HeatContext } from './state';

/** °C: a moderate oven, and a kitchen freezer. */
const CHAMBERS = { oven: 180, freezer: -18 } as const;
/** Steps that the page is shut in for, and after which all that is on it has come to temperature. */
export const SHUT_STEPS: number = 2.5 * STEPS_PER_SECOND;
const BAKED_STEPS = STEPS_PER_SECOND;
/** Time constants in seconds. Tuned so that the page is barely warm when animals come back to it. */
const CLOSING = 0.2;
const COOLING = 0.8;
const THAWING = 2;
/** Below the page's own stage, so that a skip finishes the baking before it ages anything. */
const FIRST = -10;

/**
 * The oven and the freezer. Each clears the table, and then brings the air round the page to its
 * temperature. `feel` lets the sheet feel that for so many seconds, when a skip has to finish the job.
 */
export function followChambers(
  context: HeatContext,
  hooks: HeatHooks,
  feel: (seconds: number) => void,
): void {
  const { state } = context;
  const say = (voice: string): void => context.sound(voice, PAGE_WIDTH / 2, PAGE_HEIGHT / 2, 0.4);

  for (const id of ['oven', 'freezer'] as const) {
    context.command({
      id,
      fields: {},
      run() {
        context.hooks.clearTable.call();
        state.chamber = id;
        state.chamberSteps = 0;
        say(`${id}-shut`);
      },
    });
  }

  const stayShut = (chamber: keyof typeof CHAMBERS): void => {
    // In every step, since a child can put an animal down at any time.
    context.hooks.clearTable.call();
    const celsius = CHAMBERS[chamber];
    state.ambient += (celsius - ROOM_TEMPERATURE - state.ambient) * easeShare(DT, CLOSING);
    if (++state.chamberSteps === BAKED_STEPS) hooks.bake.call(celsius);
    if (state.chamberSteps < SHUT_STEPS) return;
    state.chamber = '';
    state.chamberSteps = 0;
    say(`${chamber}-open` satisfies HeatVoice);
  };
  const standOpen = (seconds: number): void => {
    state.ambient *= exp(-seconds / (state.ambient > 0 ? COOLING : THAWING));
    if (Math.abs(state.ambient) < 0.5) state.ambient = 0;
  };

  context.onStep('forces', () => {
    if (state.chamber) stayShut(state.chamber);
    else if (state.ambient !== 0) standOpen(DT);
  });
  context.on(
    context.hooks.skip,
    (seconds) => {
      let left = seconds;
      for (; state.chamber && left >= DT; left -= DT) {
        stayShut(state.chamber);
      }
      if (left < seconds) feel(seconds - left);
      if (!state.chamber) standOpen(left);
    },
    FIRST,
  );
}
