import { type Context, type Gesture, reachesPage, type Tool } from '@splodge/kernel';
import { hypot, lerp } from '@splodge/math';
import type { Air } from '@splodge/plugin-air';
import type { Heat } from './api';

/** °C, and the time constant in seconds. Tuned to melt cheese and dry a wash in a few seconds, and cook nothing. */
const DRYER_HEAT = 88;
const DRYER_WARMING = 0.45;
/** Cells/s. Tuned to lean a flame and carry steam off, but to dry a wash without scattering it. */
const DRYER_SPEED = 34;
/** Steps between one breath of its voice and the next. */
const DRYER_BREATH = 8;

/** The radius of the patch that it warms, in cells. */
export function dryerRadius(size: number): number {
  return lerp(14, 38, size);
}

export function hairDryer(context: Context, air: Air, heat: Heat): Tool<void> {
  return {
    id: 'hair-dryer',
    down: () => undefined,
    hold({ x, y, size, age, owner }) {
      if (!reachesPage(x, y, dryerRadius(size))) return;
      heat.warm(x, y, dryerRadius(size), DRYER_HEAT, DRYER_WARMING);
      air.blow(x, y, dryerRadius(size), DRYER_SPEED);
      if (age % DRYER_BREATH === 1) context.sound('hair-dryer', x, y, 0.3, owner);
    },
  };
}

/** Cells round its head that catch. */
const MATCH_RADIUS = 3.5;
/** °C and seconds. It melts what it is held to, and is slow to dry a puddle. */
const MATCH_HEAT = 75;
const MATCH_WARMING = 0.3;
/** Steps that a match stays out once it has been blown out or come near an animal. */
const RESTRIKE = 30;

export function match(context: Context, heat: Heat): Tool<{ outFor: number }> {
  const strike = ({ x, y, owner }: Gesture): void => context.sound('match', x, y, 0.2, owner);
  const touch = (x: number, y: number): void => {
    if (reachesPage(x, y, MATCH_RADIUS)) heat.light(x, y, MATCH_RADIUS);
  };
  return {
    id: 'match',
    down(gesture) {
      strike(gesture);
      const isAlight = heat.mayBurn(gesture.x, gesture.y);
      if (isAlight) touch(gesture.x, gesture.y);
      return { outFor: isAlight ? 0 : RESTRIKE };
    },
    hold(gesture) {
      const { x, y, stepX, stepY, data } = gesture;
      if (!heat.mayBurn(x, y)) data.outFor = RESTRIKE;
      else if (data.outFor > 0 && --data.outFor === 0) strike(gesture);
      if (data.outFor > 0) return;
      const touches = Math.max(1, Math.ceil(hypot(x - stepX, y - stepY) / MATCH_RADIUS));
      for (let n = 1; n <= touches; n++)
        touch(lerp(stepX, x, n / touches), lerp(stepY, y, n / touches));
      heat.warm(x, y, 2 * MATCH_RADIUS, MATCH_HEAT, MATCH_WARMING);
    },
    pose: ({ data }) => (data.outFor > 0 ? 0 : 1),
  };
}
