import { DT, type Gesture, isOnPage, type Tool } from '@splodge/kernel';
import { cos, hypot, lerp, sin, TAU } from '@splodge/math';
import type { Bubbles } from './bubbles';
import type { SudsContext } from './state';

/** Bubbles a second from a wand that is held still, and one more for each so many cells that it is waved. */
const BREATH = 2.5;
const WAVED = 45;
/** Cells/s at which a bubble leaves the ring. */
const PUFF = 55;

/** `swelling` runs from 0 to 1 as the next bubble grows on the ring. */
export function wand(context: SudsContext, bubbles: Bubbles): Tool<{ swelling: number }> {
  const { dice } = context;
  const blow = ({ x, y, vx, vy, size, owner }: Gesture): void => {
    if (!isOnPage(x, y)) return;
    const angle = dice.between(0, TAU);
    const radius = lerp(5, 20, size) * dice.between(0.55, 1.25);
    const id = context.newName('bubble');
    bubbles.add({
      id,
      x,
      y,
      vx: 0.15 * vx + PUFF * cos(angle),
      vy: 0.15 * vy + PUFF * sin(angle),
      radius,
    });
    context.sound('bubble-blow', x, y, 0.08, owner, 1.4 - radius / 25);
  };
  return {
    id: 'bubble-wand',
    down(gesture) {
      blow(gesture);
      return { swelling: 0 };
    },
    hold(gesture) {
      gesture.data.swelling += DT * Math.min(12, BREATH + hypot(gesture.vx, gesture.vy) / WAVED);
      if (gesture.data.swelling < 1) return;
      gesture.data.swelling = 0;
      blow(gesture);
    },
    pose: ({ data }) => data.swelling,
  };
}
