import { cellAt } from '@splodge/kernel';
import type { Creatures, FoodSource } from '@splodge/plugin-creatures';
import type { Heat } from '@splodge/plugin-heat';
import type { Paper } from '@splodge/plugin-paper';
import { type LivingContext, timeOf } from '../state';
import { NEVER, sproutAge } from './plant';

/** Enough for a bird or a snail, and too little for a pet. */
const FOOD = 0.35;
/** Seconds after sprouting at which it has leaves to eat. */
const LEAFY = 1;
/** Cells³ that a plant counts as. It is in no ledger. */
const VOLUME = 1;

/** Seeds are crumbs, and what they grow into is leaves. Each is eaten whole. */
export function cressAsFood(
  context: LivingContext,
  paper: Paper,
  heat: Heat,
  { dishes }: Creatures,
): FoodSource {
  const dish = { ...dishes.create(), food: FOOD };
  return {
    offer(show) {
      const { plants } = context.state;
      const now = timeOf(context);
      for (let key = 0; key < plants.length; key++) {
        const plant = plants[key];
        if (plant.witheredAt !== NEVER) continue;
        dish.x = plant.x;
        dish.y = plant.y;
        dish.texture = sproutAge(plant, now) < LEAFY ? 'crumbs' : 'leaves';
        dish.celsius = heat.temperatureAt(plant.x, plant.y);
        dish.key = key;
        show(dish);
      }
    },
    tracesOf: ({ x, y }) => paper.mixtureAt(cellAt(x, y)).traces,
    take: ({ key }) => VOLUME * context.state.plants.splice(key, 1).length,
  };
}
