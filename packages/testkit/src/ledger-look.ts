import type { Look, World } from '@splodge/kernel';

/** The ledger is of the whole page whatever the rectangle, and an empty one spares the other readings. */
export function lookAtLedger(world: World): Look {
  return world.look([0, 0, 0, 0]);
}
