import type { Context } from '@splodge/kernel';
import { cos, hypot, sin } from '@splodge/math';
import type { Paper } from '@splodge/plugin-paper';
import type { Creatures, Soles } from '../public';
import type { Pigeon } from './mind';
import { COAT, PIGEON } from './numbers';

/** Cells from a spot of its coat within which a drop lands on it. */
const SPOT = 6;

function spotAt({ x, y, angle }: Pigeon, dropX: number, dropY: number): number {
  const ahead = (dropX - x) * cos(angle) + (dropY - y) * sin(angle);
  const aside = (dropY - y) * cos(angle) - (dropX - x) * sin(angle);
  let nearest = -1;
  let least = SPOT;
  for (let spot = 0; spot < COAT.length; spot++) {
    const far = hypot(COAT[spot][0] - ahead, COAT[spot][1] - aside);
    if (far >= least) continue;
    least = far;
    nearest = spot;
  }
  return nearest;
}

/** Drops that meet a pigeon stay on its feathers. What they cannot hold goes on falling. */
export function catchDrops(
  context: Context,
  creatures: Creatures,
  paper: Paper,
  soles: Soles,
): void {
  context.on(paper.hooks.catchDrop, (drop) => {
    for (const animal of creatures.animals) {
      if (animal.kind !== PIGEON.id || animal.offTable > 0 || animal.owner === drop.owner) continue;
      const isNear = Math.abs(drop.x - animal.x) + Math.abs(drop.y - animal.y) < 3 * PIGEON.radius;
      if (!isNear || drop.z < animal.z || drop.z > animal.z + PIGEON.height) continue;
      const spot = spotAt(animal as Pigeon, drop.x, drop.y);
      if (spot < 0) continue;
      soles.catchDrop(animal as Pigeon, drop, spot);
      if (paper.colourOf(drop.load, 1) === 0) return true;
    }
    return undefined;
  });
}
