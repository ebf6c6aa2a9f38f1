import { type Vessel, vesselArt } from '@splodge/plugin-paper/view';
import { type Art, PALETTE, type ShelfItem } from '@splodge/view';
import { FOOD } from './food-emblems';
import { BAR, CONE, MILL, PAT, SLICE } from './foods';
import { HOUSE } from './house-emblems';

const { red, orange, yellow, green, teal, blue, purple, pink, brown, cream } = PALETTE;
/** The kitchen's first places are the paper's own materials. */
const FIRST_ORDER = 100;

function held(vessel: Vessel, colour: string, trim: string, emblem: string): Art {
  return vesselArt(vessel, { colour, trim, emblem });
}

/** Material, name, tool and picture. Things that do something together stand side by side. */
// biome-ignore format: a table
const ROWS: readonly (readonly [string, string, string, Art])[] = [
  ['slime', 'Slime', 'squeeze', held('bucket', '#58dc2a', purple, HOUSE.monster)],
  ['ice-cream', 'Ice cream', 'squeeze', CONE],
  ['sprinkles', 'Sprinkles', 'sift', held('shaker', '#ffdf20', pink, FOOD.doughnut)],
  ['baking-soda', 'Baking soda', 'sift', held('box', '#f6faff', orange, HOUSE.volcano)],
  ['vinegar', 'Vinegar', 'pour', held('bottle', '#e8c98a', brown, FOOD.gherkin)],
  ['dish-soap', 'Dish soap', 'squeeze', held('squeezer', '#3fd6a0', yellow, HOUSE.soapyPlate)],
  ['cola', 'Cola', 'pour', held('bottle', '#54240f', red, FOOD.fizzyGlass)],
  ['mints', 'Mints', 'sift', held('bag', '#e4fbf1', teal, FOOD.mint)],
  ['foam-potion', 'Foam potion', 'pour', held('flask', '#a05ae8', teal, HOUSE.bubbles)],
  ['yeast', 'Yeast', 'sift', held('bag', '#d3b17c', yellow, FOOD.risingLoaf)],
  ['glue', 'Glue', 'squeeze', held('squeezer', '#f4f7fb', orange, HOUSE.stuckPapers)],
  ['glitter', 'Glitter', 'sift', held('shaker', '#f2b824', purple, HOUSE.star)],
  ['cheese', 'Cheese', 'slice', SLICE],
  ['chocolate', 'Chocolate', 'squeeze', BAR],
  ['butter', 'Butter', 'squeeze', PAT],
  ['peanut-butter', 'Peanut butter', 'squeeze', held('jar', '#c6873c', blue, FOOD.peanut)],
  ['jam', 'Jam', 'squeeze', held('jar', '#c3123f', cream, FOOD.strawberry)],
  ['mustard', 'Mustard', 'squeeze', held('squeezer', '#f4c518', red, FOOD.hotDog)],
  ['whipped-cream', 'Whipped cream', 'squeeze', held('can', '#fffdf6', red, FOOD.swirl)],
  ['dough', 'Dough', 'squeeze', held('bucket', '#efd9ac', blue, FOOD.loaf)],
  ['batter', 'Pancake batter', 'pour', held('jug', '#f8e3a2', red, FOOD.pancakes)],
  ['mud', 'Mud', 'pour', held('bucket', '#6a4b30', green, HOUSE.boot)],
  ['sand', 'Sand', 'sift', held('bucket', '#e3c184', red, HOUSE.sandcastle)],
  ['toothpaste', 'Toothpaste', 'squeeze', held('tube', '#5fd3c3', teal, HOUSE.tooth)],
  ['milk', 'Milk', 'pour', held('carton', '#ffffff', blue, FOOD.cow)],
  ['juice', 'Orange juice', 'pour', held('carton', '#ffb13b', green, FOOD.orange)],
  ['lemon-juice', 'Lemon juice', 'pour', held('bottle', '#ffe92e', green, FOOD.lemon)],
  ['cocoa', 'Hot cocoa', 'pour', held('cup', '#96603f', red, FOOD.squares)],
  ['tea', 'Tea', 'pour', held('cup', '#c26a1c', teal, FOOD.teabag)],
  ['coffee', 'Coffee', 'pour', held('cup', '#4a2a16', yellow, FOOD.bean)],
  ['sugar', 'Sugar', 'sift', held('bag', '#fff8ec', pink, FOOD.cubes)],
  ['sherbet', 'Sherbet', 'sift', held('box', '#ffb3d1', yellow, FOOD.lolly)],
  ['salt', 'Salt', 'sift', held('shaker', '#fbfdff', '#dfeaf5', FOOD.pretzel)],
  ['pepper', 'Pepper', 'sift', MILL],
  ['cinnamon', 'Cinnamon', 'sift', held('shaker', '#ab5c2a', '#d98e4f', FOOD.sticks)],
  ['bleach', 'Bleach', 'pour', held('squeezer', '#3583d8', cream, HOUSE.whiteShirt)],
];

export const SHELF: readonly ShelfItem[] = ROWS.map(([id, label, tool, picture], place) => ({
  id,
  label,
  shelf: 'kitchen',
  order: FIRST_ORDER + 10 * place,
  tool,
  with: id,
  sized: true,
  icon: () => picture,
}));
