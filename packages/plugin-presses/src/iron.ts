import { type Context, createContact, type Gesture, reachesPage, type Tool } from '@splodge/kernel';
import { atan2, hypot, lerp, wrapAngle } from '@splodge/math';

/** Cells at the default size: its sole is a capsule. */
const IRON_RADIUS = 13;
const HALF_LENGTH = 10;
/** Radians: how it lies when it is put down, with its point to the upper left. */
export const IRON_ANGLE = -2.4;
/** Cells of sliding in which it swings most of the way round to point where it is going. */
const TURNING = 22;
/** Steps between one breath of its voice and the next. */
const BREATH = 20;

/** Its size as a share of the default. */
export function ironScale(size: number): number {
  return lerp(0.76, 1.36, size);
}

/** A flat, hot press that slides. It knows only its own warmth: what that does is up to the page. */
export function iron(context: Context): Tool<{ angle: number }> {
  // A linen setting is about 220 °C, and an iron weighs a little over a kilogram.
  // biome-ignore format: one row for each part of the record
  const sole = createContact({
    pressure: 1, firmness: 1, mass: 1.2, height: 8,
    warmth: 200, plough: 0.55, maker: 'iron',
  });

  const press = (gesture: Gesture<{ angle: number }>): void => {
    const { x, y, data, owner } = gesture;
    sole.sweptX = x - gesture.stepX;
    sole.sweptY = y - gesture.stepY;
    const swept = hypot(sole.sweptX, sole.sweptY);
    if (swept > 0) {
      // It goes backwards as readily as forwards, so it never spins round.
      const turn = wrapAngle(2 * (atan2(sole.sweptY, sole.sweptX) - data.angle)) / 2;
      data.angle = wrapAngle(data.angle + turn * Math.min(1, swept / TURNING));
    }
    if (!reachesPage(x, y, (IRON_RADIUS + HALF_LENGTH) * ironScale(gesture.size))) return;
    sole.x = x;
    sole.y = y;
    sole.vx = gesture.vx;
    sole.vy = gesture.vy;
    sole.angle = data.angle;
    sole.radius = IRON_RADIUS * ironScale(gesture.size);
    sole.halfLength = HALF_LENGTH * ironScale(gesture.size);
    sole.slip = swept > 0 ? 1 : 0;
    sole.owner = owner;
    context.press(sole);
    context.motion(sole, sole.radius, owner);
    if (gesture.age % BREATH === 0) context.sound('iron', x, y, 0.12, owner);
  };

  return {
    id: 'iron',
    down: () => ({ angle: IRON_ANGLE }),
    hold: press,
    pose: ({ data }) => data.angle,
  };
}
