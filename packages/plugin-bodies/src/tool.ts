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
    const free = roster.bodies.filter((body) => body.kind === kind.id && body.holder === 0);
    if (free.length > MOST_OF_A_KIND) putAway(context, roster, free[0]);
  };

  return {
    id: kind.id,
    down(gesture) {
      if (holding.grab(gesture, kind.id)) return { isNew: false };
      const { x, y } = gesture;
      take(roster.add(kind, { id: context.newName(kind.id), x, y, z: FRESH_HEIGHT }), gesture);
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
