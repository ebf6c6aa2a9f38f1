import type { Gesture, Tool } from './gesture';
import { isOnPage } from './page';

/** The `data` of a gesture that has not yet reached the page. */
const WAITING = 'off-page';

/**
 * For a tool that brings or picks up things. A finger that comes down off the page does nothing
 * until it slides on, and the tool's `down` is called there, with `travelled` above 0.
 */
export function onceOnPage<Data>(tool: Tool<Data>): Tool {
  const hasBegun = (gesture: Gesture): gesture is Gesture<Data> => gesture.data !== WAITING;
  const down = (gesture: Gesture): unknown =>
    isOnPage(gesture.x, gesture.y) ? (tool.down(gesture) ?? null) : WAITING;
  return {
    ...tool,
    down,
    move(gesture) {
      if (gesture.data === WAITING) gesture.data = down(gesture);
      else tool.move?.(gesture as Gesture<Data>);
    },
    hold: (gesture) => hasBegun(gesture) && tool.hold?.(gesture),
    up: (gesture) => hasBegun(gesture) && tool.up?.(gesture),
    cancel: (gesture) => hasBegun(gesture) && tool.cancel?.(gesture),
    pose: (gesture) => (hasBegun(gesture) ? (tool.pose?.(gesture) ?? 0) : 0),
  };
}
