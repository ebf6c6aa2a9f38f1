import { type Vessel, vesselArt } from '@splodge/plugin-paper/view';
import { type Art, fitted, PALETTE, pouringArt, type Shelf, type ShelfItem } from '@splodge/view';
import { EMBLEMS } from './emblems';
import { BAR, CONE, MILL, PAT, SLICE } from './foods';
import { JUG, STUFFS } from './stuffs';

const { red, orange, yellow, green, teal, blue, purple, pink, brown, cream } = PALETTE;

function held(vessel: Vessel, colour: string, trim: string, emblem: string): Art {
  return vesselArt(vessel, { colour, trim, emblem });
}

/** What is on the shelf and, if that is not what is tipped at the finger, what is. */
interface Look {
  readonly picture: Art;
  readonly vessel?: Art;
}

/** It is known by the stuff itself, which is on its vessel's label too. */
function stuff(picture: Art, vessel: Vessel, colour: string, trim: string): Look {
  return { picture, vessel: held(vessel, colour, trim, fitted(picture, 0, 0, 15)) };
}

/** It is known by its bottle or its cup, which is shown pouring. */
function poured(shape: Vessel, colour: string, trim: string, emblem: string): Look {
  const vessel = held(shape, colour, trim, emblem);
  return { picture: pouringArt(vessel, colour), vessel };
}

/** Shelf and place there, material, name, tool and picture. Things that do something together stand side by side. */
// biome-ignore format: a table
const ROWS: readonly (readonly [Shelf, number, string, string, string, Look])[] = [
  ['paints', 44, 'salt', 'Salt', 'sift', stuff(STUFFS.salt, 'shaker', '#fbfdff', '#dfeaf5')],
  ['crafts', 60, 'glue', 'Glue', 'squeeze', poured('squeezer', '#f4f7fb', orange, EMBLEMS.stuckPapers)],
  ['crafts', 61, 'glitter', 'Glitter', 'sift', stuff(STUFFS.glitter, 'shaker', '#f2b824', purple)],
  ['kitchen', 12, 'sugar', 'Sugar', 'sift', stuff(STUFFS.sugar, 'bag', '#fff8ec', pink)],
  ['kitchen', 30, 'butter', 'Butter', 'squeeze', { picture: PAT }],
  ['kitchen', 40, 'dough', 'Dough', 'squeeze', stuff(STUFFS.dough, 'bucket', '#efd9ac', blue)],
  ['kitchen', 42, 'batter', 'Pancake batter', 'pour', stuff(STUFFS.batter, 'jug', '#f8e3a2', red)],
  ['kitchen', 62, 'cinnamon', 'Cinnamon', 'sift', stuff(STUFFS.cinnamon, 'shaker', '#ab5c2a', '#d98e4f')],
  ['kitchen', 64, 'pepper', 'Pepper', 'sift', { picture: MILL }],
  ['kitchen', 74, 'mustard', 'Mustard', 'squeeze', poured('squeezer', '#f4c518', red, EMBLEMS.hotDog)],
  ['kitchen', 76, 'cheese', 'Cheese', 'slice', { picture: STUFFS.cheese, vessel: SLICE }],
  ['kitchen', 78, 'peanut-butter', 'Peanut butter', 'squeeze', stuff(STUFFS['peanut-butter'], 'jar', '#c6873c', blue)],
  ['treats', 22, 'jam', 'Jam', 'squeeze', stuff(STUFFS.jam, 'jar', '#c3123f', cream)],
  ['treats', 24, 'chocolate', 'Chocolate', 'squeeze', { picture: BAR }],
  ['treats', 26, 'ice-cream', 'Ice cream', 'squeeze', { picture: CONE }],
  ['treats', 28, 'whipped-cream', 'Whipped cream', 'squeeze', stuff(STUFFS['whipped-cream'], 'can', '#fffdf6', red)],
  ['treats', 30, 'sprinkles', 'Sprinkles', 'sift', stuff(STUFFS.sprinkles, 'shaker', '#ffdf20', pink)],
  ['treats', 32, 'sherbet', 'Sherbet', 'sift', stuff(STUFFS.sherbet, 'box', '#ffb3d1', yellow)],
  ['drinks', 11, 'cocoa', 'Hot cocoa', 'pour', poured('cup', '#96603f', red, EMBLEMS.squares)],
  ['drinks', 13, 'tea', 'Tea', 'pour', poured('cup', '#c26a1c', teal, EMBLEMS.teabag)],
  ['drinks', 14, 'coffee', 'Coffee', 'pour', stuff(STUFFS.coffee, 'cup', '#4a2a16', yellow)],
  ['drinks', 20, 'milk', 'Milk', 'pour', { picture: held('carton', '#ffffff', blue, EMBLEMS.cow) }],
  ['drinks', 22, 'juice', 'Orange juice', 'pour', stuff(STUFFS.juice, 'carton', '#ffb13b', green)],
  ['drinks', 24, 'lemon-juice', 'Lemon juice', 'pour', stuff(STUFFS['lemon-juice'], 'bottle', '#ffe92e', green)],
  ['drinks', 31, 'cola', 'Cola', 'pour', poured('bottle', '#54240f', red, EMBLEMS.fizzyGlass)],
  ['drinks', 34, 'mints', 'Mints', 'sift', stuff(STUFFS.mints, 'bag', '#e4fbf1', teal)],
  ['science', 10, 'baking-soda', 'Baking soda', 'sift', stuff(STUFFS['baking-soda'], 'box', '#f6faff', orange)],
  ['science', 12, 'vinegar', 'Vinegar', 'pour', poured('bottle', '#e8c98a', brown, EMBLEMS.gherkin)],
  ['science', 14, 'dish-soap', 'Dish soap', 'squeeze', stuff(STUFFS['dish-soap'], 'squeezer', '#3fd6a0', yellow)],
  ['science', 17, 'foam-potion', 'Foam potion', 'pour', poured('flask', '#a05ae8', teal, EMBLEMS.bubbles)],
  ['science', 18, 'yeast', 'Yeast', 'sift', stuff(STUFFS.yeast, 'bag', '#d3b17c', yellow)],
  ['science', 20, 'slime', 'Slime', 'squeeze', stuff(STUFFS.slime, 'bucket', '#58dc2a', purple)],
  ['science', 22, 'toothpaste', 'Toothpaste', 'squeeze', stuff(STUFFS.toothpaste, 'tube', '#5fd3c3', teal)],
  ['science', 30, 'mud', 'Mud', 'pour', stuff(STUFFS.mud, 'bucket', '#6a4b30', green)],
  ['science', 32, 'sand', 'Sand', 'sift', stuff(STUFFS.sand, 'bucket', '#e3c184', red)],
  ['workshop', 36, 'bleach', 'Bleach', 'pour', { picture: STUFFS.bleach, vessel: JUG }],
];

/** A drink that comes in a cup or a bottle of its own is offered once, with its refill behind it. */
const SERVED_IN: Readonly<Record<string, string>> = {
  cocoa: 'mug',
  tea: 'teacup',
  cola: 'cola-bottle',
  'foam-potion': 'flask',
};

export const SHELF: readonly ShelfItem[] = ROWS.map(([shelf, order, id, label, tool, look]) => ({
  id,
  label,
  shelf,
  order,
  behind: SERVED_IN[id],
  tool,
  with: id,
  sized: true,
  icon: () => look.picture,
  vessel: look.vessel,
}));
