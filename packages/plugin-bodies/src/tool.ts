import type { Context, Tool } from '@splodge/kernel';
import type { BodyKind, Holding } from './body';
import { putAway, take } from './holding';
import type { Roster } from './roster';

/** A child can put down this many of a kind. One more puts the oldest away, so a tap always works. */
export const MOST_OF_A_KIND = 10;
/** Cells above the paper at which a new thing appears under the finger. */
const FRESH_HEIGHT = 24;

/** The tool of one kind: it picks up the one that it comes down on, or else brings a new one. Its data says which. */
export function kindTool(
  context: Context,
  roster: Roster,
  holding: Holding,
  kind: BodyKind,
): Tool<{ isNew: boolean }> {
  const makeRoom = (): void => {
    // What lies in glue is part of a picture.
    const free = roster.bodies.filter(
      (body) => body.kind === kind.id && body.holder === 0 && !body.isInGlue && body.glue === 0,
    );
    if (free.length > MOST_OF_A_KIND) putAway(context, roster, free[0]);
  };

  return {
    id: kind.id,
    down(gesture) {
      // A finger that slid on from a shelf brings a new one, whatever stands at the edge.
      if (gesture.travelled === 0 && holding.grab(gesture, kind.id)) return { isNew: false };
      const { x, y } = gesture;
      const id = context.newName(kind.id);
      const isArriving = kind.isSetDown === true;
      take(roster.add(kind, { id, x, y, z: FRESH_HEIGHT, isArriving }), gesture);
      context.sound('pick-up', x, y, 0.08, gesture.owner);
      return { isNew: true };
    },
    up(gesture) {
      holding.release(gesture);
      if (gesture.data.isNew) makeRoom();
    },
    cancel(gesture) {
      holding.drop(gesture);
      if (gesture.data.isNew) makeRoom();
    },
  };
}
