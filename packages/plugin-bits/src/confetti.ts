import { type Gesture, isOnPage, refuse, type Tool } from '@splodge/kernel';
import { cos, lerp, sin, TAU } from '@splodge/math';
import { addBit, type BitsContext, roomFor } from './bit';

/** A touch throws so many pieces, and then one in every other step. */
const HANDFUL = 14;
/** Cells above the paper. */
const THROWN_FROM = 26;

/** A gesture's data says whether it was refused. */
export function confettiTool(context: BitsContext): Tool<boolean> {
  const { dice } = context;
  const scatter = ({ x, y, vx, vy, size }: Gesture, count: number): void => {
    const thrown = Math.min(count, roomFor(context, 'confetti'));
    for (let n = 0; n < thrown && isOnPage(x, y); n++) {
      const angle = dice.between(0, TAU);
      const speed = lerp(60, 220, size) * Math.sqrt(dice.roll());
      addBit(context, 'confetti', {
        x,
        y,
        z: THROWN_FROM,
        vz: dice.between(0, 30),
        vx: 0.2 * vx + speed * cos(angle),
        vy: 0.2 * vy + speed * sin(angle),
        angle: dice.between(0, TAU),
        tumble: dice.between(0, TAU),
      });
    }
  };
  const isSpent = (): boolean => roomFor(context, 'confetti') <= 0;
  return {
    id: 'confetti',
    isSpent,
    down(gesture) {
      if (isSpent()) {
        refuse(context, gesture);
        return true;
      }
      scatter(gesture, HANDFUL);
      context.sound('confetti-pop', gesture.x, gesture.y, 0.3, gesture.owner);
      return false;
    },
    hold(gesture) {
      if (gesture.data || isSpent()) return;
      if (gesture.age % 2 === 1) scatter(gesture, 1);
      if (gesture.age % 8 === 7)
        context.sound('confetti', gesture.x, gesture.y, 0.07, gesture.owner);
    },
  };
}
