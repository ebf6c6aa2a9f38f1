import type { Creatures } from '@splodge/plugin-creatures';
import type { StringsContext } from '../state';

/** Links from the finger. So near, it whips about the most, and a paw still misses the finger. */
const BEHIND = 7;

/** A string is a toy while a finger moves it. */
export function offerToys(context: StringsContext, creatures: Creatures): void {
  const toy = { x: 0, y: 0 };
  context.on(creatures.hooks.toys, (show) => {
    for (const { holds, awake, count, x, y } of context.state.ropes) {
      if (holds.length === 0 || awake === 0) continue;
      const { point } = holds[0];
      const at = point >= BEHIND ? point - BEHIND : Math.min(count - 1, point + BEHIND);
      toy.x = x[at];
      toy.y = y[at];
      show(toy);
    }
  });
}
