import { definePlugin, STEPS_PER_SECOND } from '@splodge/kernel';
import { DISCOVERED, type View } from '@splodge/view';

const CARD = 'drum-roll';
/** A loudness between a pat's 0.6 and a bang's 1. */
const LOUD = 0.8;

export const drum = definePlugin({
  id: 'drum',
  version: '1.0.0',
  state: () => ({ bangs: [] as number[] }),
  setup(context): void {
    const { state, clock } = context;
    context.on(context.hooks.sound, ({ loudness }) => {
      if (loudness < LOUD) return;
      const recent = state.bangs.filter((step) => clock.step - step < 2 * STEPS_PER_SECOND);
      state.bangs = [...recent, clock.step];
      if (state.bangs.length === 3) context.emit(DISCOVERED, CARD, 'discovery');
    });
  },
});

const steps = [200, 256, 312].map((x, at) => ({
  at: 0.5 * at,
  do: 'use',
  tool: 'hammer',
  path: [[x, 192]],
  seconds: 0.1,
}));

export const drumView: View = {
  id: 'drum',
  cards: [{ id: CARD, label: 'Three quick bangs make a drum roll', scene: { seconds: 2, steps } }],
};
