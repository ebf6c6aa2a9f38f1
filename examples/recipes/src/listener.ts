import { definePlugin, gapToFoot, peakPressure, STEPS_PER_SECOND } from '@splodge/kernel';
import type { View } from '@splodge/view';

/** A squeaky spot in the middle of the table. It takes more than a sponge's 0.4 to sound it. */
const SPOT = { x: 256, y: 192, radius: 20, pressure: 0.8 };

export const squeak = definePlugin({
  id: 'squeak',
  version: '1.0.0',
  state: () => ({ quietUntil: 0 }),
  setup(context): void {
    const { state, clock } = context;
    context.onContact('observers', (contact) => {
      const isOnSpot = contact.z < 1 && gapToFoot(contact, SPOT.x, SPOT.y) < SPOT.radius;
      if (!isOnSpot || peakPressure(contact) <= SPOT.pressure) return;
      // A press that stays is told in every step.
      if (clock.step >= state.quietUntil) context.sound('squeak', SPOT.x, SPOT.y, 0.7);
      state.quietUntil = clock.step + STEPS_PER_SECOND / 4;
    });
  },
});

export const squeakView: View = {
  id: 'squeak',
  voices: { squeak: [{ wave: 'triangle', from: 900, to: 1500, seconds: 0.15, gain: 0.5 }] },
};
