import { type Gesture, isOnPage, type Tool } from '@splodge/kernel';
import { cos, distance, lerp, sin, TAU } from '@splodge/math';
import { addBit, type Bit, type BitsContext, BUILDS, removeBit, type Surroundings } from './bit';

/** A touch throws so many pieces, and then one in every other step. */
const HANDFUL = 14;
/** Cells above the paper. */
const THROWN_FROM = 26;
const HELD_AT = 6;

export function confettiTool(context: BitsContext): Tool<void> {
  const { dice } = context;
  const scatter = ({ x, y, vx, vy, size }: Gesture, count: number): void => {
    for (let n = 0; n < count && isOnPage(x, y); n++) {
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

/** It brings a new sticker, or peels off the one under the finger, and sticks it where the finger lifts. */
export function stickerTool(
  context: BitsContext,
  around: Surroundings,
): Tool<{ x: number; y: number }> {
  const heldBy = ({ owner }: Gesture): Bit | undefined =>
    context.state.bits.find(({ holder }) => holder === owner);
  const letGo = (gesture: Gesture): Bit | undefined => {
    const bit = heldBy(gesture);
    if (bit) bit.holder = bit.z = 0;
    return bit;
  };
  return {
    id: 'sticker',
    down(gesture) {
      const { x, y, size, owner } = gesture;
      const isUnder = (bit: Bit): boolean =>
        gesture.travelled === 0 &&
        bit.kind === 'sticker' &&
        !bit.holder &&
        !bit.isLeaving &&
        distance(bit, gesture) < bit.radius;
      const radius = BUILDS.sticker.radius * lerp(0.6, 1.9, size);
      const bit =
        context.state.bits.findLast(isUnder) ??
        addBit(context, 'sticker', { x, y, radius, angle: context.dice.between(-0.3, 0.3) });
      Object.assign(bit, { holder: owner, z: HELD_AT, vx: 0, vy: 0, vz: 0, tumble: 0 });
      context.sound('sticker-peel', x, y, 0.15, owner);
      return { x: bit.x - x, y: bit.y - y };
    },
    move(gesture) {
      const bit = heldBy(gesture);
      if (!bit) return;
      bit.x = gesture.x + gesture.data.x;
      bit.y = gesture.y + gesture.data.y;
    },
    up(gesture) {
      const bit = letGo(gesture);
      if (!bit) return;
      bit.glue = 1;
      around.creatures?.settleOn(bit);
      if (isOnPage(bit.x, bit.y)) context.sound('sticker', bit.x, bit.y, 0.2, gesture.owner);
      else removeBit(context, bit, 'left');
    },
    cancel: letGo,
  };
}
