import { type Vessel, vesselArt } from '@splodge/plugin-paper/view';
import { type Art, PALETTE, type Shelf, type ShelfItem } from '@splodge/view';
import { FOOD } from './food-emblems';
import { BAR, CONE, MILL, PAT, SLICE } from './foods';
import { HOUSE } from './house-emblems';

const { red, orange, yellow, green, teal, blue, purple, pink, brown, cream } = PALETTE;

function held(vessel: Vessel, colour: string, trim: string, emblem: string): Art {
  return vesselArt(vessel, { colour, trim, emblem });
}

/** Shelf and place there, material, name, tool and picture. Things that do something together stand side by side. */
// biome-ignore format: a table
const ROWS: readonly (readonly [Shelf, number, string, string, string, Art])[] = [
  ['paints', 44, 'salt', 'Salt', 'sift', held('shaker', '#fbfdff', '#dfeaf5', FOOD.pretzel)],
  ['crafts', 60, 'glue', 'Glue', 'squeeze', held('squeezer', '#f4f7fb', orange, HOUSE.stuckPapers)],
  ['crafts', 61, 'glitter', 'Glitter', 'sift', held('shaker', '#f2b824', purple, HOUSE.star)],
  ['kitchen', 12, 'sugar', 'Sugar', 'sift', held('bag', '#fff8ec', pink, FOOD.cubes)],
  ['kitchen', 30, 'butter', 'Butter', 'squeeze', PAT],
  ['kitchen', 40, 'dough', 'Dough', 'squeeze', held('bucket', '#efd9ac', blue, FOOD.loaf)],
  ['kitchen', 42, 'batter', 'Pancake batter', 'pour', held('jug', '#f8e3a2', red, FOOD.pancakes)],
  ['kitchen', 62, 'cinnamon', 'Cinnamon', 'sift', held('shaker', '#ab5c2a', '#d98e4f', FOOD.sticks)],
  ['kitchen', 64, 'pepper', 'Pepper', 'sift', MILL],
  ['kitchen', 74, 'mustard', 'Mustard', 'squeeze', held('squeezer', '#f4c518', red, FOOD.hotDog)],
  ['kitchen', 76, 'cheese', 'Cheese', 'slice', SLICE],
  ['kitchen', 78, 'peanut-butter', 'Peanut butter', 'squeeze', held('jar', '#c6873c', blue, FOOD.peanut)],
  ['treats', 22, 'jam', 'Jam', 'squeeze', held('jar', '#c3123f', cream, FOOD.strawberry)],
  ['treats', 24, 'chocolate', 'Chocolate', 'squeeze', BAR],
  ['treats', 26, 'ice-cream', 'Ice cream', 'squeeze', CONE],
  ['treats', 28, 'whipped-cream', 'Whipped cream', 'squeeze', held('can', '#fffdf6', red, FOOD.swirl)],
  ['treats', 30, 'sprinkles', 'Sprinkles', 'sift', held('shaker', '#ffdf20', pink, FOOD.doughnut)],
  ['treats', 32, 'sherbet', 'Sherbet', 'sift', held('box', '#ffb3d1', yellow, FOOD.lolly)],
  ['drinks', 11, 'cocoa', 'Hot cocoa', 'pour', held('cup', '#96603f', red, FOOD.squares)],
  ['drinks', 13, 'tea', 'Tea', 'pour', held('cup', '#c26a1c', teal, FOOD.teabag)],
  ['drinks', 14, 'coffee', 'Coffee', 'pour', held('cup', '#4a2a16', yellow, FOOD.bean)],
  ['drinks', 20, 'milk', 'Milk', 'pour', held('carton', '#ffffff', blue, FOOD.cow)],
  ['drinks', 22, 'juice', 'Orange juice', 'pour', held('carton', '#ffb13b', green, FOOD.orange)],
  ['drinks', 24, 'lemon-juice', 'Lemon juice', 'pour', held('bottle', '#ffe92e', green, FOOD.lemon)],
  ['drinks', 31, 'cola', 'Cola', 'pour', held('bottle', '#54240f', red, FOOD.fizzyGlass)],
  ['drinks', 34, 'mints', 'Mints', 'sift', held('bag', '#e4fbf1', teal, FOOD.mint)],
  ['science', 10, 'baking-soda', 'Baking soda', 'sift', held('box', '#f6faff', orange, HOUSE.volcano)],
  ['science', 12, 'vinegar', 'Vinegar', 'pour', held('bottle', '#e8c98a', brown, FOOD.gherkin)],
  ['science', 14, 'dish-soap', 'Dish soap', 'squeeze', held('squeezer', '#3fd6a0', yellow, HOUSE.soapyPlate)],
  ['science', 17, 'foam-potion', 'Foam potion', 'pour', held('flask', '#a05ae8', teal, HOUSE.bubbles)],
  ['science', 18, 'yeast', 'Yeast', 'sift', held('bag', '#d3b17c', yellow, FOOD.risingLoaf)],
  ['science', 20, 'slime', 'Slime', 'squeeze', held('bucket', '#58dc2a', purple, HOUSE.monster)],
  ['science', 22, 'toothpaste', 'Toothpaste', 'squeeze', held('tube', '#5fd3c3', teal, HOUSE.tooth)],
  ['science', 30, 'mud', 'Mud', 'pour', held('bucket', '#6a4b30', green, HOUSE.boot)],
  ['science', 32, 'sand', 'Sand', 'sift', held('bucket', '#e3c184', red, HOUSE.sandcastle)],
  ['workshop', 36, 'bleach', 'Bleach', 'pour', held('squeezer', '#3583d8', cream, HOUSE.whiteShirt)],
];

/** A drink that comes in a cup or a bottle of its own is offered once, with its refill behind it. */
const SERVED_IN: Readonly<Record<string, string>> = {
  cocoa: 'mug',
  tea: 'teacup',
  cola: 'cola-bottle',
  'foam-potion': 'flask',
};

export const SHELF: readonly ShelfItem[] = ROWS.map(([shelf, order, id, label, tool, picture]) => ({
  id,
  label,
  shelf,
  order,
  behind: SERVED_IN[id],
  tool,
  with: id,
  sized: true,
  icon: () => picture,
}));
