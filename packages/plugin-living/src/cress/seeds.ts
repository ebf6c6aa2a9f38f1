import { type Context, type Gesture, refuse, type Tool } from '@splodge/kernel';
import { hypot, lerp } from '@splodge/math';
import type { Bed } from './bed';

/** Seeds in the first shake, cells of sliding for each one after, and steps of holding for each. */
const PINCH = 5;
const CELLS_A_SEED = 3;
const STEPS_A_SEED = 6;
/** This bounds the work of one step, however far the finger jumps. */
const MOST_A_STEP = 12;

/** The seed packet. A gesture's data is how many seeds it owes, or null if it was refused. */
export function seeds(context: Context, bed: Bed): Tool<{ owed: number } | null> {
  const { dice } = context;
  const shake = ({ x, y, stepX, stepY, size, owner }: Gesture, count: number): void => {
    const scatter = lerp(2.5, 11, size);
    let isAny = false;
    for (let n = 0; n < count; n++) {
      const along = dice.roll();
      const atX = lerp(stepX, x, along) + scatter * dice.bell();
      const atY = lerp(stepY, y, along) + scatter * dice.bell();
      if (bed.sow(atX, atY)) isAny = true;
    }
    if (isAny || count === PINCH) context.sound('seeds', x, y, 0.06, owner, dice.between(0.8, 1.3));
  };
  return {
    id: 'seeds',
    isSpent: () => bed.isFull,
    down(gesture) {
      if (bed.isFull) {
        refuse(context, gesture);
        return null;
      }
      shake(gesture, PINCH);
      return { owed: 0 };
    },
    hold(gesture) {
      const { x, y, stepX, stepY, data } = gesture;
      if (!data) return;
      data.owed += 1 / STEPS_A_SEED + hypot(x - stepX, y - stepY) / CELLS_A_SEED;
      shake(gesture, Math.min(MOST_A_STEP, Math.floor(data.owed)));
      data.owed %= 1;
    },
  };
}
