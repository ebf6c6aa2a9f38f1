import type { Vec2 } from '@splodge/math';
import type { Trace, Traces } from '@splodge/plugin-paper';

/** `soft` is goop or fruit. `crumbs` are dust, seeds, and goop that cannot run, such as bread. */
export type Texture = 'soft' | 'crumbs' | 'drink' | 'leaves';

/** What a species eats. Whatever it says, nothing that is inedible or hot is eaten. */
export interface Diet {
  /** For each texture that it eats, the least `food` that it wants. With `drink: 0` it drinks water. */
  readonly eats: Readonly<Partial<Record<Texture, number>>>;
  /** It leaves what smells sweeter than this, and a drink with more acid than this in each cell³. */
  readonly sweetest?: number;
  readonly sourest?: number;
  /** The traces that spoil food for it. */
  readonly avoids: readonly Trace[];
}

/** What one bite takes. */
export interface Mouth {
  /** Cells that it reaches, and the share that it takes of the food on the sheet there. */
  readonly radius: number;
  readonly share: number;
  /** Cells³ that it takes from a dish. */
  readonly volume: number;
}

/** Food in one place: a fruit, a cup, a seed, or a cell of the sheet. Every such record is reused. */
export interface Dish extends Vec2 {
  radius: number;
  texture: Texture;
  /** From 0 to 1: how good it is to eat, how sweet it smells, and the acid in each cell³ of a drink. */
  food: number;
  sweet: number;
  sour: number;
  celsius: number;
  /** The loose thing that it is or is in, or 0. */
  owner: number;
  /** For its source to know it by, within one step. */
  key: number;
}

/** A plugin's food that does not lie on the sheet. */
export interface FoodSource {
  /** Shows each of its dishes to an animal at `from`. */
  offer(show: (dish: Readonly<Dish>) => void, from: Readonly<Vec2>): void;
  /** Asked only of a dish that is wanted, so it may take some work. */
  tracesOf(dish: Readonly<Dish>): Traces;
  /** About so many cells³ leave the world by a door. Returns how much that was. */
  take(dish: Readonly<Dish>, volume: number, door: string): number;
}

/** A dish that an animal has noticed. */
export interface Find extends Dish {
  /** The traces in it that the animal avoids. It is fit to eat if this is 0. */
  spoiltBy: Traces;
}

/** Whether an animal notices a dish, whose edge is `far` cells off. It is asked before and after `spoiltBy` is known. */
export type Notices = (find: Readonly<Find>, far: number) => boolean;

/** One species' way to find food and eat it. With no `paper` loaded there is none. */
export interface Larder {
  /**
   * The nearest food within `reach` that suits it. It is fit to eat, unless `notices` lets a spoilt one by.
   * If `notices` takes only drinks from beyond some distance, giving that as `sight` makes the search quicker.
   */
  look(
    from: Readonly<Vec2>,
    reach: number,
    notices?: Notices,
    sight?: number,
  ): Readonly<Find> | undefined;
  /** Eats what is fit at its mouth, by the ledger's door `eaten`. Returns the cells³ that went. */
  bite(at: Readonly<Vec2>, mouth: Mouth): number;
}
