import {
  art,
  artFor,
  figureView,
  nearness,
  type Placement,
  type Shelf,
  type ShelfItem,
  type View,
} from '@splodge/view';
import { LUMP } from '../figures';
import { MATERIALS } from '../materials';
import { mouldOf } from '../sort';
import { SORTS } from '../sorts';
import * as fruit from './fruit';
import { dot } from './marks';
import { cards, pebbles, pens } from './oddments';
import { iconOf, type Look, paint, TOWARDS } from './painting';
import { VOICES } from './voices';

/** Its label, its shelf and its place there, its looks, and its icon's half width, turn in degrees and drop. */
type Entry = readonly [string, Shelf, number, readonly Look[], readonly [number, number, number]];

// biome-ignore format: a table
const ENTRIES: Readonly<Record<string, Entry>> = {
  strawberry:      ['Strawberry',    'kitchen', 61, [fruit.strawberry],   [15, 0, 0]],
  banana:          ['Banana',        'kitchen', 62, [fruit.banana],       [34.5, -22, 4]],
  tomato:          ['Tomato',        'kitchen', 63, [fruit.tomato],       [17, 0, 1]],
  apple:           ['Apple',         'kitchen', 64, [fruit.apple],        [18.5, 0, 2.5]],
  orange:          ['Whole orange',  'kitchen', 65, [fruit.orange],       [18, 0, 1.5]],
  'passion-fruit': ['Passion fruit', 'kitchen', 66, [fruit.passionFruit], [15, 0, 0]],
  'egg-yolk':      ['Egg',           'kitchen', 67, [fruit.eggYolk],      [16, 0, 0]],
  card:            ['Picture card',  'toys',    40, cards,                [23, -10, 0]],
  pen:             ['Pen',           'toys',    41, pens,                 [30.5, 135, 0]],
  pebble:          ['Pebble',        'toys',    42, pebbles,              [13, -12, 0]],
};

/** Cells. Higher than this, a lump is drawn over the animals. */
const OVERHEAD = 10;
/** Its shadow is cast from this share of its height. */
const WAIST = 0.55;
/** A nibbled patch has grown to its full size when the lump has shrunk by this share. */
const FULLY_NIBBLED = 0.08;

const paintings = SORTS.map((sort) => ENTRIES[sort.id][3].map((look) => paint(sort, look)));

/** A scalloped patch of bare pulp. */
const nibbled = artFor((material: string) => {
  const colour = MATERIALS.find(({ id }) => id === material)?.colour ?? '#ffffff';
  const bites = (grow: number, fill: string, opacity: number): string =>
    `<g opacity="${opacity}">${[
      [-2, 0],
      [-0.6, -1.5],
      [1.5, -1.1],
      [2, 0.9],
      [0, 1.3],
    ]
      .map(([x, y]) => dot(x, y, 1.7 + grow, fill))
      .join('')}</g>`;
  return art(
    [-5, -5, 10, 10],
    bites(0.4, '#4a2450', 0.4) + bites(0, colour, 1) + bites(0, '#fffbe8', 0.35),
  );
});

const lump = figureView(LUMP, (painter, { sort, design, x, y, z, angle, scale }) => {
  const { shadow, coats } = paintings[sort][design - 1];
  const { flesh, radius } = SORTS[sort];
  const { peak } = mouldOf(SORTS[sort]);
  const size = scale * nearness(z);
  const band = z > OVERHEAD ? 'air' : 'things';
  const place: Placement = { x, y, angle, scaleX: scale, scaleY: scale, band };
  painter.shadow(shadow, place, z + WAIST * peak * scale);
  place.scaleX = place.scaleY = size;
  for (const coat of coats) {
    place.x = x + coat.lean * size * TOWARDS.x;
    place.y = y + coat.lean * size * TOWARDS.y;
    place.angle = coat.isUpright ? 0 : angle;
    painter.sprite(coat.art, place);
  }
  if (!flesh || scale === 1) return;
  const patch = (size * radius * Math.min(1, 0.3 + (1 - scale) / FULLY_NIBBLED)) / 8;
  const aside = 0.3 * radius * size;
  // biome-ignore format: the place, then the size
  painter.sprite(nibbled(flesh[0].material), {
    x: x + aside * Math.cos(angle + 0.3), y: y + aside * Math.sin(angle + 0.3), angle,
    scaleX: patch, scaleY: patch, band,
  });
});

export const lumpsView: View = {
  id: 'lumps',
  shelf: SORTS.map(({ id }, at): ShelfItem => {
    const [label, shelf, order, , framing] = ENTRIES[id];
    const icon = iconOf(paintings[at][0], ...framing);
    return { id, label, shelf, order, icon: () => icon, tool: id, draggable: true };
  }),
  figures: [lump],
  voices: VOICES,
};
