import type { Creatures, FoodSource } from '@splodge/plugin-creatures';
import { ONE, type Paper, SLOT, volumeOf } from '@splodge/plugin-paper';
import { type Container, isFrozen, isStanding, vesselOf } from './container';

/** Cells. No tongue gets into a narrower mouth, such as a bottle's. */
const NARROWEST = 8;
/** Cells³. Less than this is dregs. */
const DREGS = 30;

function isOpen(cup: Container): boolean {
  const isAtRest = isStanding(cup) && cup.z === 0 && cup.holder === 0;
  return isAtRest && cup.data.lid === '' && !isFrozen(cup) && vesselOf(cup).mouth >= NARROWEST;
}

/** What is in the cups, for animals to lap. */
export function drinksIn(
  cups: readonly Container[],
  paper: Paper,
  { dishes }: Creatures,
): FoodSource {
  const dish = dishes.create();
  return {
    offer(show) {
      for (let key = 0; key < cups.length; key++) {
        const cup = cups[key];
        const { loads } = cup;
        const volume = volumeOf(loads);
        if (volume < DREGS || !isOpen(cup)) continue;
        const isGoop = loads[SLOT.goop] > loads[SLOT.water];
        if (isGoop) dishes.ofMaterial(dish, paper.materials.at(loads[SLOT.goopMaterial]), 'soft');
        else if (loads[SLOT.water] > DREGS * ONE)
          dishes.ofDrink(dish, paper.mixtureIn(loads), volume);
        else continue;
        dish.x = cup.x;
        dish.y = cup.y;
        dish.radius = cup.radius;
        dish.celsius = cup.data.temperature;
        dish.owner = cup.owner;
        dish.key = key;
        show(dish);
      }
    },
    tracesOf: ({ key }) => paper.mixtureIn(cups[key].loads).traces,
    take({ key }, volume, door) {
      const { loads } = cups[key];
      const before = volumeOf(loads);
      paper.discard(loads, door, before - volume < DREGS ? 1 : volume / before);
      return before - volumeOf(loads);
    },
  };
}
