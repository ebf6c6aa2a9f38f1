import { type Gesture, isOnPage, PAGE_WIDTH, refuse, type Tool } from '@splodge/kernel';
import { hypot } from '@splodge/math';
import type { StringsContext } from '../state';
import { drag, type Hold, LINK, MOST_POINTS, type Rope, WAKEFUL } from './rope';
import { DEFAULT_COLOUR, extend, payOut, type Ropes } from './ropes';

interface Grasp {
  /** The `owner` of the string that the finger holds, or 0. */
  rope: number;
  /** It is paying out a new one. */
  isLaying: boolean;
}

/** Cells within which a finger takes hold of an end, and of anywhere else. Tuned for small hands. */
const END_REACH = 14;
const MIDDLE_REACH = 6;
/** A tap lays a wavy piece of so many links, and so does a stroke of fewer than the second. */
const TAP_LINKS = 32;
const FEWEST_LINKS = 4;
const TAP_WAVE = 0.8;
const LOUDNESS = 0.05;

export function stringTool(context: StringsContext, ropes: Ropes): Tool<Grasp> {
  const nearest = ({ x, y }: Gesture): { rope: Rope; point: number } | undefined => {
    let found: { rope: Rope; point: number } | undefined;
    let best = 0;
    for (const rope of context.state.ropes) {
      for (let point = 0; point < rope.count; point++) {
        const reach = point === 0 || point === rope.count - 1 ? END_REACH : MIDDLE_REACH;
        const spare = reach - hypot(rope.x[point] - x, rope.y[point] - y);
        if (spare <= best) continue;
        best = spare;
        found = { rope, point };
      }
    }
    return found;
  };

  const follow = ({ x, y, owner, data }: Gesture<Grasp>): void => {
    const rope = ropes.find(data.rope);
    const hold = rope && holdOf(rope, owner);
    if (!rope || !hold) return;
    while (data.isLaying && isOnPage(x, y)) {
      const end = rope.count - 1;
      const gap = hypot(x - rope.x[end], y - rope.y[end]);
      if (gap < LINK) break;
      const share = LINK / gap;
      extend(
        rope,
        rope.x[end] + share * (x - rope.x[end]),
        rope.y[end] + share * (y - rope.y[end]),
      );
      hold.point = end + 1;
      // When the ball has run out, the finger drags what it has laid.
      data.isLaying = rope.count < MOST_POINTS;
    }
    hold.x = data.isLaying ? rope.x[hold.point] : x;
    hold.y = data.isLaying ? rope.y[hold.point] : y;
    rope.awake = WAKEFUL;
  };

  const letGo = ({ owner, data }: Gesture<Grasp>): Rope | undefined => {
    const rope = ropes.find(data.rope);
    const hold = rope && holdOf(rope, owner);
    if (!hold) return undefined;
    rope.holds.splice(rope.holds.indexOf(hold), 1);
    // The finger's last move may have come since the last step.
    drag(rope, hold);
    return rope;
  };

  return {
    id: 'string',
    isSpent: () => ropes.isFull,

    down(gesture) {
      const { x, y, owner } = gesture;
      const caught = nearest(gesture);
      const canLay = !caught && !ropes.isFull;
      const rope = canLay ? ropes.begin(x, y, gesture.colour || DEFAULT_COLOUR) : caught?.rope;
      if (!rope) {
        refuse(context, gesture);
        return { rope: 0, isLaying: false };
      }
      const point = caught?.point ?? 0;
      rope.holds.push({ owner, point, x: rope.x[point], y: rope.y[point] });
      context.sound('string-take', rope.x[point], rope.y[point], LOUDNESS, owner);
      return { rope: rope.owner, isLaying: canLay };
    },

    move: follow,

    up(gesture) {
      const { x, y, owner, data } = gesture;
      const rope = letGo(gesture);
      if (!rope) return;
      if (data.isLaying) {
        const inward = x > PAGE_WIDTH - TAP_LINKS * LINK ? Math.PI : 0;
        if (rope.count <= FEWEST_LINKS) payOut(rope, TAP_LINKS, inward, TAP_WAVE);
        context.sound(
          'string-snip',
          rope.x[rope.count - 1],
          rope.y[rope.count - 1],
          LOUDNESS,
          owner,
        );
      } else if (!isOnPage(x, y) && rope.holds.length === 0) ropes.putAway(rope);
    },

    cancel(gesture) {
      const rope = letGo(gesture);
      if (rope && rope.count <= FEWEST_LINKS && gesture.data.isLaying) ropes.putAway(rope);
    },

    /** How much is left on the ball, from 1 down, or −1 while the finger only pulls. */
    pose({ data }) {
      const rope = data.isLaying ? ropes.find(data.rope) : undefined;
      return rope ? 1 - rope.count / MOST_POINTS : -1;
    },
  };
}

function holdOf({ holds }: Rope, owner: number): Hold | undefined {
  return holds.find((hold) => hold.owner === owner);
}
