import {
  art,
  artFor,
  figureView,
  nearness,
  PALETTE,
  type Placement,
  type Shelf,
  type View,
} from '@splodge/view';
import { figureOf } from '../figures';
import { type LumpSort, mouldOf } from '../sort';
import { dot } from './marks';
import { drawMould } from './mould-spots';
import { iconOf, type Look, paint, TOWARDS } from './painting';

/** How one sort of lump looks, on the page and on its shelf. */
export interface Appearance {
  readonly label: string;
  readonly shelf: Shelf;
  readonly order: number;
  /** One for each of its designs. */
  readonly looks: readonly Look[];
  /** The `#rrggbb` that shows where it has been nibbled. */
  readonly inside?: string;
  /** Its icon's half width, turn in degrees and drop. Left out, it is upright, with room for a stalk. */
  readonly framing?: readonly [number, number, number];
}

/** Cells. Higher than this, a lump is drawn over the animals. */
const OVERHEAD = 10;
/** Its shadow is cast from this share of its height. */
const WAIST = 0.55;
/** A nibbled patch has grown to its full size when the lump has shrunk by this share. */
const FULLY_NIBBLED = 0.08;
/** Cells round its outline that an icon shows. */
const STALK_ROOM = 4;

/** A scalloped patch of bare pulp. */
const nibbled = artFor((colour: string) => {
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

/** The shelf item and the figure of one sort. Spread them into your plugin's `View`. */
export function lumpView(
  sort: LumpSort,
  appearance: Appearance,
): Required<Pick<View, 'shelf' | 'figures'>> {
  const { label, shelf, order, looks, inside = PALETTE.cream } = appearance;
  const { id, flesh, radius } = sort;
  const { peak, column, row, columns, rows } = mouldOf(sort);
  const reach = Math.max(column, columns - column, row, rows - row);
  const paintings = looks.map((look) => paint(sort, look));
  const icon = iconOf(paintings[0], ...(appearance.framing ?? [reach + STALK_ROOM, 0, 0]));

  const figure = figureView(figureOf(sort), (painter, pose) => {
    const { design, x, y, z, angle, scale, mould } = pose;
    const { shadow, coats } = paintings[(design - 1) % paintings.length];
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
    if (mould > 0) drawMould(painter, sort, mould, { x, y, angle, scaleX: size, band });
    if (!flesh || scale === 1) return;
    const patch = (size * radius * Math.min(1, 0.3 + (1 - scale) / FULLY_NIBBLED)) / 8;
    const aside = 0.3 * radius * size;
    // biome-ignore format: the place, then the size
    painter.sprite(nibbled(inside), {
    x: x + aside * Math.cos(angle + 0.3), y: y + aside * Math.sin(angle + 0.3), angle,
    scaleX: patch, scaleY: patch, band,
  });
  });

  return {
    shelf: [{ id, label, shelf, order, icon: () => icon, tool: id, draggable: true }],
    figures: [figure],
  };
}
