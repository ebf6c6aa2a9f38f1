import { type Context, createContact, type Gesture, reachesPage, type Tool } from '@splodge/kernel';
import { atan2, hypot, lerp, Outline, wrapAngle } from '@splodge/math';

/** Cells at the default size: its sole is a capsule. */
const IRON_RADIUS = 13;
const HALF_LENGTH = 10;
/** Radians: how it lies when it is put down, with its point to the upper left. */
export const IRON_ANGLE = -2.4;
/** The tool's pose is its angle, or this while it waits out of sight. */
export const WAITING = 9;
/** Cells of sliding in which it swings most of the way round to point where it is going. */
const TURNING = 22;
/** Steps between one breath of its voice and the next. */
const BREATH = 20;

/** Its size as a share of the default. */
export function ironScale(size: number): number {
  return lerp(0.76, 1.36, size);
}

interface Iron {
  angle: number;
  /** It has not been put down yet, for an animal is in the way. */
  isWaiting: boolean;
}

/** Covers its sole, from the square heel to the point, and its flex. */
function outlineIron({ x, y, size, data }: Gesture<Iron>, out: Outline): Outline {
  out.at(x, y, data.angle, ironScale(size));
  return out.add(17, -9, 0, 13, 0).add(7, -20, -11, -20, 11).add(5, -25, 2, -39, 5);
}

/** A flat, hot press that slides. It knows only its own warmth: what that does is up to the page. */
export function iron(context: Context): Tool<Iron> {
  // A linen setting is about 220 °C, and an iron weighs a little over a kilogram.
  // biome-ignore format: one row for each part of the record
  const sole = createContact({
    pressure: 1, firmness: 1, mass: 1.2, height: 8,
    warmth: 200, plough: 0.55, maker: 'iron',
  });

  const picture = new Outline();

  const press = (gesture: Gesture<Iron>): void => {
    const { x, y, data, owner } = gesture;
    sole.sweptX = x - gesture.stepX;
    sole.sweptY = y - gesture.stepY;
    const swept = hypot(sole.sweptX, sole.sweptY);
    if (swept > 0) {
      // It goes backwards as readily as forwards, so it never spins round.
      const turn = wrapAngle(2 * (atan2(sole.sweptY, sole.sweptX) - data.angle)) / 2;
      data.angle = wrapAngle(data.angle + turn * Math.min(1, swept / TURNING));
    }
    sole.x = x;
    sole.y = y;
    sole.vx = gesture.vx;
    sole.vy = gesture.vy;
    sole.angle = data.angle;
    sole.radius = IRON_RADIUS * ironScale(gesture.size);
    sole.halfLength = HALF_LENGTH * ironScale(gesture.size);
    sole.slip = swept > 0 ? 1 : 0;
    sole.owner = owner;
    data.isWaiting &&=
      context.hooks.holdBlow.call(sole, outlineIron(gesture, picture.clear())) === true;
    if (data.isWaiting || !reachesPage(x, y, sole.radius + sole.halfLength)) return;
    context.press(sole);
    context.motion(sole, sole.radius, owner);
    if (gesture.age % BREATH === 0) context.sound('iron', x, y, 0.12, owner);
  };

  context.on(context.hooks.hazards, (hazards) => {
    for (const gesture of context.clock.gestures as Gesture<Iron>[]) {
      if (gesture.tool !== 'iron' || gesture.data.isWaiting) continue;
      const hazard = hazards.add('iron', gesture.owner);
      outlineIron(gesture, hazard.outline);
      hazard.vx = gesture.vx;
      hazard.vy = gesture.vy;
    }
  });

  return {
    id: 'iron',
    down: () => ({ angle: IRON_ANGLE, isWaiting: true }),
    hold: press,
    pose: ({ data }) => (data.isWaiting ? WAITING : data.angle),
  };
}
