import { type Context, type Gesture, isOnPage, refuse, type Tool, wasTap } from '@splodge/kernel';
import { atan2, distance, lerp, type Vec2 } from '@splodge/math';
import type { Bodies, BodyKind } from '@splodge/plugin-bodies';
import { type Domino, type DominoData, isUpright, KIND, SIZE, SPACING } from './domino';
import { topple } from './toppling';

interface Laying {
  /** The `owner` of the last one in this finger's run, or 0. */
  last: number;
  /** It came down on one, so a tap is meant for that one. */
  isOnOne: boolean;
}

/** Cells. A new one keeps this far from any other, and joins a run whose end is within the second. */
const ELBOW_ROOM = 12.5;
const JOINS = 25;
/** Cells from its foot within which a tap is on it. */
const TAP_REACH = 9;
/** Steps after it is stood up in which a tap leaves it alone. */
const SETTLING = 30;

/** A stroke stands a run along itself, and a tap stands one more. A tap on one pushes it over, or stands it up. */
export function runTool(
  context: Context,
  loose: Bodies,
  kind: BodyKind<DominoData>,
  all: readonly Domino[],
): Tool<Laying> {
  const nearest = (to: Vec2, within: number, but?: Domino): Domino | undefined =>
    all
      .filter((domino) => domino !== but && distance(domino, to) < within)
      .sort((a, b) => distance(a, to) - distance(b, to))[0];

  /** The end of a run turns halfway to the next, so that the fall goes round a corner from either side. */
  const turnTo = (end: Domino, { x, y }: Vec2): void => {
    const others = all.filter((domino) => domino !== end && distance(domino, end) < JOINS);
    const from = others[0] ?? end;
    if (others.length <= 1 && isUpright(end)) end.angle = atan2(y - from.y, x - from.x);
  };
  /** It faces away from the one before. */
  const stand = ({ x, y }: Vec2, before: Domino | undefined, { owner }: Gesture): Domino => {
    const angle = before ? atan2(y - before.y, x - before.x) : 0;
    if (before) turnTo(before, { x, y });
    context.sound('clack', x, y, 0.05, owner, 1.3);
    return loose.add(kind, { id: context.newName(KIND), x, y, angle });
  };
  const standFirst = (gesture: Gesture): Domino => {
    const before = nearest(gesture, JOINS);
    const share = before ? Math.max(1, ELBOW_ROOM / distance(before, gesture)) : 1;
    const from = before ?? gesture;
    const place = { x: lerp(from.x, gesture.x, share), y: lerp(from.y, gesture.y, share) };
    return stand(place, before, gesture);
  };

  return {
    id: KIND,
    down(gesture) {
      const under = nearest(gesture, TAP_REACH);
      if (under) return { last: under.owner, isOnOne: true };
      if (loose.hasRoomFor(kind)) return { last: standFirst(gesture).owner, isOnOne: false };
      refuse(context, gesture);
      return { last: 0, isOnOne: false };
    },
    move(gesture) {
      const { data } = gesture;
      let last = all.find(({ owner }) => owner === data.last);
      if (!last || !isOnPage(gesture.x, gesture.y)) return;
      for (let far = SPACING; far <= distance(last, gesture) && loose.hasRoomFor(kind); ) {
        const share: number = far / distance(last, gesture);
        const place: Vec2 = {
          x: lerp(last.x, gesture.x, share),
          y: lerp(last.y, gesture.y, share),
        };
        // Where it crosses another run, it goes on at the first place that is free.
        if (nearest(place, ELBOW_ROOM)) far++;
        else [last, far] = [stand(place, last, gesture), SPACING];
      }
      data.last = last.owner;
    },
    up(gesture) {
      const domino = all.find(({ owner }) => owner === gesture.data.last);
      if (!domino || !gesture.data.isOnOne || !wasTap(gesture)) return;
      if (isUpright(domino)) {
        // The second tap of a double tap leaves it standing.
        if (context.clock.step - domino.data.since < SETTLING) return;
        const next = nearest(domino, JOINS, domino) ?? { x: domino.x + 1, y: domino.y };
        topple(context, domino, next.x - domino.x, next.y - domino.y);
      } else if (domino.data.rate === 0) {
        domino.data = { lean: 0, rate: 0, since: context.clock.step };
        domino.height = SIZE.height;
        context.sound('pick-up', domino.x, domino.y, 0.08, gesture.owner);
      }
    },
  };
}
