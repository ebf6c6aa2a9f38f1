import { clamp, cos, hypot, sin } from '@splodge/math';
import type { Drop } from '@splodge/plugin-paper';
import { COAT_SPOTS } from '@splodge/plugin-paws';
import type { Kit } from './kit';
import type { Pet } from './mind';

/** The spots lie in pairs, left and right, from the rump to the head. Returns −1 for a miss. */
function spotUnder(
  { x, y, z, angle, radius, halfLength }: Pet,
  height: number,
  drop: Drop,
): number {
  if (drop.z > z + height) return -1;
  const ahead = (drop.x - x) * cos(angle) + (drop.y - y) * sin(angle);
  const right = (drop.y - y) * cos(angle) - (drop.x - x) * sin(angle);
  if (hypot(Math.max(0, Math.abs(ahead) - halfLength), right) > radius) return -1;
  const pairs = COAT_SPOTS / 2;
  const pair = clamp(Math.floor(pairs * (0.5 + ahead / (2 * (radius + halfLength)))), 0, pairs - 1);
  return 2 * pair + (right > 0 ? 1 : 0);
}

/** Lets drops land on this breed. */
export function wearCoats(kit: Kit): void {
  const { context, creatures, paper, paws } = kit.world;
  const { height } = kit.breed.numbers;

  context.on(paper.hooks.catchDrop, (drop) => {
    for (const pet of creatures.animals) {
      if (!kit.owns(pet) || drop.owner === pet.owner) continue;
      const spot = spotUnder(pet, height, drop);
      if (spot < 0) continue;
      paws.catchDrop(pet.mind.feet, drop, spot);
      pet.mind.dry = 0;
      return true;
    }
    return undefined;
  });
}
