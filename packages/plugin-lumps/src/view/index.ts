import type { Shelf, View } from '@splodge/view';
import { MATERIALS } from '../materials';
import { SORTS } from '../sorts';
import * as fruit from './fruit';
import { lumpView } from './lump-view';
import { cards, pebbles, pens } from './oddments';
import type { Look } from './painting';
import { VOICES } from './voices';
import { words } from './words';

export { type Appearance, lumpView } from './lump-view';
export { dot, leaf, stalk, strewn, stroke } from './marks';
export { type Coat, edge, fruitLook, gleam, type Look, pathOf, rounded, shrunk } from './painting';

/** Its label, its shelf and its place there, its looks, and its icon's half width, turn in degrees and drop. */
type Entry = readonly [string, Shelf, number, readonly Look[], readonly [number, number, number]];

// biome-ignore format: a table
const ENTRIES: Readonly<Record<string, Entry>> = {
  strawberry:      ['Strawberry',    'treats',  10, [fruit.strawberry],   [15, 0, 0]],
  banana:          ['Banana',        'treats',  11, [fruit.banana],       [34.5, -22, 4]],
  tomato:          ['Tomato',        'kitchen', 70, [fruit.tomato],       [17, 0, 1]],
  apple:           ['Apple',         'treats',  12, [fruit.apple],        [18.5, 0, 2.5]],
  orange:          ['Whole orange',  'treats',  13, [fruit.orange],       [18, 0, 1.5]],
  'passion-fruit': ['Passion fruit', 'treats',  14, [fruit.passionFruit], [15, 0, 0]],
  egg:             ['Egg',           'kitchen', 20, [fruit.egg],          [16, 20, 0]],
  'egg-yolk':      ['Egg yolk',      'kitchen', 21, [fruit.eggYolk],      [16, 0, 0]],
  card:            ['Picture card',  'toys',    40, cards,                [23, -10, 0]],
  pen:             ['Pen',           'toys',    41, pens,                 [30.5, 135, 0]],
  pebble:          ['Pebble',        'toys',    42, pebbles,              [13, -12, 0]],
};

const parts = SORTS.map((sort) => {
  const [label, shelf, order, looks, framing] = ENTRIES[sort.id];
  const inside = MATERIALS.find(({ id }) => id === sort.flesh?.[0].material)?.colour;
  return lumpView(sort, { label, shelf, order, looks, inside, framing });
});

export const lumpsView: View = {
  id: 'lumps',
  translations: (language) => import(`./translations/${language}.json`),
  words,
  shelf: parts.flatMap(({ shelf }) => shelf),
  figures: parts.flatMap(({ figures }) => figures),
  voices: VOICES,
};
