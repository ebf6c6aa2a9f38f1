import { cellAt } from '@splodge/kernel';
import { distance, lerp, type Vec2 } from '@splodge/math';
import type { Habitat } from './habitat';
import { type Ant, createMind } from './mind';
import { FORAGE } from './trip';

/** Cells. The next bite is mostly this near to the last, and a short search is much quicker. */
const BESIDE = 8;

/** Whether powder, water or anything else that breaks a trail lies between two points. */
function isCutOff(from: Vec2, to: Vec2, { ground, larder }: Habitat): boolean {
  const far = distance(from, to);
  for (let along = 0; along < far; along++) {
    const x = lerp(from.x, to.x, along / far);
    const y = lerp(from.y, to.y, along / far);
    if (ground.wipes(cellAt(x, y)) && !larder.isFoodAt(x, y)) return true;
  }
  return false;
}

/** So many trips at once: crumb after crumb goes from the food at its goal, while there is any. */
export function haul({ mind }: Ant, trips: number, habitat: Habitat): void {
  const { larder } = habitat;
  const last: Vec2 = { x: mind.goalX, y: mind.goalY };
  const next: Vec2 = { x: 0, y: 0 };
  // The ant itself may have a crumb in its jaws.
  const carrier = createMind(last.x, last.y);
  const findWithin = (reach: number): boolean => larder.find(last.x, last.y, reach, next);
  for (let left = trips; left > 0; left--) {
    if (!(findWithin(BESIDE) || findWithin(FORAGE)) || isCutOff(last, next, habitat)) return;
    if (!larder.bite(carrier, next.x, next.y) && !larder.nibble(carrier, next.x, next.y, BESIDE))
      return;
    larder.store(carrier);
    Object.assign(last, next);
  }
}
