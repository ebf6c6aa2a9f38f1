import type { Material, Mixture } from '@splodge/plugin-paper';
import type { Dish, Texture } from './diet';

/** The `food` of a nourishing drink, which has lost its material's own. */
const NOURISHING = 0.8;

/** Fills in records for a `FoodSource`. */
export interface Dishes {
  create(): Dish;
  /** Sets a dish's texture, food and smell from a material. */
  ofMaterial(dish: Dish, material: Material, texture?: Texture): void;
  /** The same for so many cells³ of water and what is in it. */
  ofDrink(dish: Dish, mixture: Mixture, volume: number): void;
}

export const DISHES: Dishes = {
  // biome-ignore format: one record
  create: () => ({
    x: 0, y: 0, radius: 0, texture: 'soft', food: 0, sweet: 0, sour: 0, celsius: 0, owner: 0, key: 0,
  }),
  ofMaterial(dish, { form, runniness, food, smell }, texture) {
    dish.texture = texture ?? (form === 'dust' || !runniness ? 'crumbs' : 'soft');
    dish.food = food ?? 0;
    dish.sweet = smell?.sweet ?? 0;
    dish.sour = 0;
  },
  ofDrink(dish, mixture, volume) {
    dish.texture = 'drink';
    dish.food = mixture.has('nourishing') ? NOURISHING : 0;
    dish.sweet = 0;
    dish.sour = mixture.solute('acid') / volume;
  },
};
