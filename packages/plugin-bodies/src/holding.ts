import {
  type Context,
  DT,
  type Gesture,
  isOnPage,
  PAGE_HEIGHT,
  PAGE_WIDTH,
  throwVelocity,
  wasTap,
} from '@splodge/kernel';
import { clamp, hypot, type Vec2 } from '@splodge/math';
import { type Body, type Holding, isFixed, type Shape } from './body';
import type { Roster } from './roster';
import { measure } from './touch';

/** Cells. A smaller thing is as easy to catch as if it had this radius. */
const EASY_RADIUS = 8;
/** A thrown thing leaves at this share of the finger's speed. */
export const THROW_SHARE = 0.6;
/** A throw faster than this, in cells/s, leaves the paper, rising at a share of the excess. */
const HOP_FROM = 300;
const HOP_SHARE = 0.2;
const FASTEST_HOP = 100;
/** Cells/s downwards. Tuned so that a slammed football bursts a tomato and a marble does not. */
export const SLAM_SPEED = 150;
/** A finger that lifts beyond the edge more slowly than this, in cells/s, puts its thing away. */
const PUT_AWAY_SPEED = 400;
/** A held thing stays up for as long as the touch may yet be a tap: seconds, and cells slid. */
const HOVER_SECONDS = 0.25;
const HOVER_CELLS = 5;
/** Cells a step. */
const LOWERING = 4;

/** Brings a held thing gently down to the paper, once it is clear that it is not being slammed. */
export function lower(body: Body, gesture: Gesture): void {
  if (body.isArriving) return;
  if (gesture.age * DT > HOVER_SECONDS || gesture.travelled > HOVER_CELLS)
    body.z = Math.max(0, body.z - LOWERING);
}

export function take(body: Body, gesture: Gesture): void {
  body.holder = gesture.owner;
  body.heldX = body.x - gesture.x;
  body.heldY = body.y - gesture.y;
  body.vx = body.vy = body.vz = body.spin = 0;
  body.flung = body.isInGlue = false;
  body.awake = true;
}

function putAway(context: Context, roster: Roster, body: Body): void {
  context.sound('put-away', clamp(body.x, 0, PAGE_WIDTH), clamp(body.y, 0, PAGE_HEIGHT), 0.1);
  roster.remove(body, 'put-away');
}

export function createHolding(context: Context, roster: Roster, up: Readonly<Vec2>): Holding {
  const letGo = (gesture: Gesture): Body | undefined => {
    const body = roster.bodies.find(({ holder }) => holder === gesture.owner);
    if (body) body.holder = body.vx = body.vy = 0;
    return body;
  };
  const setDown = (body: Body, { x, y }: Gesture): void => {
    Object.assign(body, { x, y, z: 0, isArriving: false });
    if (isOnPage(x, y)) roster.kindOf(body)?.landed?.(body, 0);
    else putAway(context, roster, body);
  };

  return {
    grab(gesture, kind) {
      const finger: Shape = {
        x: gesture.x,
        y: gesture.y,
        radius: 0,
        halfLength: 0,
        angle: up.y === 0 ? 0 : Math.PI / 2,
      };
      let nearest: Body | undefined;
      let flat: Body | undefined;
      let least = Number.POSITIVE_INFINITY;
      for (const [at, body] of roster.bodies.entries()) {
        if (body.holder !== 0 || !roster.kindAt[at] || (kind && body.kind !== kind)) continue;
        if (isFixed(body) || (!kind && roster.kindAt[at].isRooted?.(body))) continue;
        if (roster.kindAt[at].covers) {
          if (roster.kindAt[at].covers(body, gesture.x, gesture.y)) flat = body;
          continue;
        }
        finger.halfLength = (roster.kindAt[at].overhang?.(body) ?? 0) / 2;
        finger.x = gesture.x - up.x * finger.halfLength;
        finger.y = gesture.y - up.y * finger.halfLength;
        const { gap } = measure(body, finger);
        if (gap > Math.max(0, EASY_RADIUS - body.radius) || gap >= least) continue;
        nearest = body;
        least = gap;
      }
      nearest ??= flat;
      if (!nearest) return false;
      take(nearest, gesture);
      context.sound('pick-up', nearest.x, nearest.y, 0.08, gesture.owner);
      return true;
    },

    release(gesture) {
      const body = letGo(gesture);
      if (!body) return false;
      const thrown = throwVelocity(gesture, { x: 0, y: 0 });
      const speed = hypot(thrown.x, thrown.y);
      if (body.isArriving) setDown(body, gesture);
      else if (!isOnPage(gesture.x, gesture.y) && speed < PUT_AWAY_SPEED)
        putAway(context, roster, body);
      else if (!wasTap(gesture)) {
        body.vx = THROW_SHARE * thrown.x;
        body.vy = THROW_SHARE * thrown.y;
        body.vz = clamp(HOP_SHARE * (THROW_SHARE * speed - HOP_FROM), 0, FASTEST_HOP);
      } else if (roster.kindOf(body)?.slams) body.vz = -SLAM_SPEED;
      else {
        body.z = 0;
        return roster.kindOf(body)?.takesTaps === true;
      }
      return false;
    },

    drop(gesture) {
      const body = letGo(gesture);
      if (body?.isArriving) setDown(body, gesture);
      else if (body) body.z = 0;
    },
  };
}
