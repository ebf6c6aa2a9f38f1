import { type Context, createContact, type Gesture, reachesPage, type Tool } from '@splodge/kernel';
import { hypot, lerp, Outline } from '@splodge/math';
import type { Air } from '@splodge/plugin-air';
import type { Heat } from './api';
import { tongueReach } from './tongues';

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
/** Steps that a match stays out once it has been blown out or been in a shelter. */
const RESTRIKE = 30;

/** Radians: the stick lies to the lower right, clear of its flame. */
export const MATCH_ANGLE = 0.55;
/** Its flame's strength as it flares and afterwards, and the share of its speed that the flame feels as wind. */
export const MATCH_FLAME = { flaring: 0.82, steady: 0.32, trails: 0.25 } as const;
/** The tool's pose is 1 while it is alight, 0 while it is out, and this while it waits. */
export const MATCH_WAITING = -1;
/** Steps after which the flare has died down. */
const FLARE = 45;
/** Cells from its flame at which animals move off. */
const MATCH_BERTH = 20;

interface Match {
  outFor: number;
  /** It is over an animal, and out of sight until that has moved. */
  isWaiting: boolean;
}

export function match(context: Context, heat: Heat): Tool<Match> {
  const outline = ({ x, y, vx, vy, age }: Gesture, out: Outline): Outline => {
    const strength = age < FLARE ? MATCH_FLAME.flaring : MATCH_FLAME.steady;
    out.at(x, y, MATCH_ANGLE + (context.hooks.upright.call() ?? 0));
    return out.add(tongueReach(strength, MATCH_FLAME.trails * hypot(vx, vy))).add(4, 0, 0, 45, 0);
  };
  context.on(context.hooks.hazards, (hazards) => {
    for (const gesture of context.clock.gestures as Gesture<Match>[]) {
      if (gesture.tool !== 'match' || gesture.data.isWaiting) continue;
      const hazard = hazards.add('match', gesture.owner);
      outline(gesture, hazard.outline);
      hazard.vx = gesture.vx;
      hazard.vy = gesture.vy;
      hazard.berth = MATCH_BERTH;
    }
  });

  const head = createContact({ radius: MATCH_RADIUS, maker: 'match' });
  const picture = new Outline();
  const mustWait = (gesture: Gesture): boolean => {
    head.x = gesture.x;
    head.y = gesture.y;
    head.owner = gesture.owner;
    return context.hooks.holdBlow.call(head, outline(gesture, picture.clear())) === true;
  };
  const strike = ({ x, y, owner }: Gesture): void => context.sound('match', x, y, 0.2, owner);
  const touch = (x: number, y: number): void => {
    if (reachesPage(x, y, MATCH_RADIUS)) heat.light(x, y, MATCH_RADIUS);
  };
  return {
    id: 'match',
    down(gesture) {
      strike(gesture);
      const isWaiting = mustWait(gesture);
      const isAlight = !isWaiting && heat.mayBurn(gesture.x, gesture.y);
      if (isAlight) touch(gesture.x, gesture.y);
      return { outFor: isAlight ? 0 : RESTRIKE, isWaiting };
    },
    hold(gesture) {
      const { x, y, stepX, stepY, data } = gesture;
      data.isWaiting = mustWait(gesture);
      if (data.isWaiting) data.outFor = 1;
      else if (!heat.mayBurn(x, y)) data.outFor = RESTRIKE;
      else if (data.outFor > 0 && --data.outFor === 0) strike(gesture);
      if (data.outFor > 0) return;
      const touches = Math.max(1, Math.ceil(hypot(x - stepX, y - stepY) / MATCH_RADIUS));
      for (let n = 1; n <= touches; n++)
        touch(lerp(stepX, x, n / touches), lerp(stepY, y, n / touches));
      heat.warm(x, y, 2 * MATCH_RADIUS, MATCH_HEAT, MATCH_WARMING);
    },
    pose: ({ data }) => (data.isWaiting ? MATCH_WAITING : data.outFor > 0 ? 0 : 1),
  };
}
