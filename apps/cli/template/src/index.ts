import { definePlugin, isOnPage } from '@splodge/kernel';
import { TAU } from '@splodge/math';
import { version } from '../package.json';
import { STAR } from './figure';

/** Beyond this many, the oldest goes. */
const MOST_STARS = 100;

export const plugin = definePlugin({
  id: 'my-plugin',
  version,
  // All that it remembers goes here, and is then saved, undone and hashed for you.
  state: () => ({ stars: [] as { x: number; y: number; angle: number }[] }),

  setup(context): void {
    const { state, dice, hooks } = context;
    context.tool({
      id: 'my-plugin',
      down({ x, y, owner }) {
        if (!isOnPage(x, y)) return;
        // Use these dice and @splodge/math, never Math.random, Math.sin or a clock.
        state.stars.push({ x, y, angle: dice.between(0, TAU) });
        if (state.stars.length > MOST_STARS) state.stars.shift();
        context.sound('my-plugin-ting', x, y, 0.3, owner);
      },
    });
    context.on(hooks.show, (list) => {
      for (const star of state.stars) list.add(STAR, star);
    });
    context.on(hooks.look, ({ readings }) => {
      readings['my-plugin'] = { stars: state.stars.length };
    });
  },
});
