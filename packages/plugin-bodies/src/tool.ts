import { type Context, refuse, type Tool } from '@splodge/kernel';
import type { BodyKind, Holding } from './body';
import { take } from './holding';
import type { Roster } from './roster';

/** Cells above the paper at which a new thing appears under the finger. */
const FRESH_HEIGHT = 24;

/** The tool of one kind: it picks up the one that it comes down on, or else brings a new one. Its data says which. */
export function kindTool(
  context: Context,
  roster: Roster,
  holding: Holding,
  kind: BodyKind,
): Tool<{ isNew: boolean }> {
  return {
    id: kind.id,
    isSpent: () => !roster.hasRoomFor(kind),
    down(gesture) {
      // A finger that slid on from a shelf brings a new one, whatever stands at the edge.
      if (gesture.travelled === 0 && holding.grab(gesture, kind.id)) return { isNew: false };
      if (!roster.hasRoomFor(kind)) {
        refuse(context, gesture);
        return { isNew: false };
      }
      const { x, y } = gesture;
      const id = context.newName(kind.id);
      const isArriving = kind.isSetDown === true;
      take(roster.add(kind, { id, x, y, z: FRESH_HEIGHT, isArriving }), gesture);
      context.sound('pick-up', x, y, 0.08, gesture.owner);
      return { isNew: true };
    },
    up: holding.release,
    cancel: holding.drop,
  };
}
