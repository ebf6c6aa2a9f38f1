import { type Gesture, isOnPage, type Tool } from '@splodge/kernel';
import { cos, lerp, sin, TAU } from '@splodge/math';
import { addConfetti, type BitsContext } from './bit';

/** A touch throws so many pieces, and then one in every other step. */
const HANDFUL = 14;
/** Cells above the paper. */
const THROWN_FROM = 26;

export function confettiTool(context: BitsContext): Tool<void> {
  const { dice } = context;
  const scatter = ({ x, y, vx, vy, size }: Gesture, count: number): void => {
    for (let n = 0; n < count && isOnPage(x, y); n++) {
      const angle = dice.between(0, TAU);
      const speed = lerp(60, 220, size) * Math.sqrt(dice.roll());
      addConfetti(context, {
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
  return {
    id: 'confetti',
    down(gesture) {
      scatter(gesture, HANDFUL);
      context.sound('confetti-pop', gesture.x, gesture.y, 0.3, gesture.owner);
    },
    hold(gesture) {
      if (gesture.age % 2 === 1) scatter(gesture, 1);
      if (gesture.age % 8 === 7)
        context.sound('confetti', gesture.x, gesture.y, 0.07, gesture.owner);
    },
  };
}
