import type { PageBox } from '@splodge/host';
import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { ARRANGEMENTS, type Panel, type Strip } from './arrangements';

/** CSS px. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Metrics {
  /** The side of a button where room is short, and where it is not. */
  readonly least: number;
  readonly roomy: number;
  /** Between a panel's rim and its buttons, and between panels. */
  readonly rim: number;
  readonly gap: number;
}

export interface Place extends Box, Metrics {
  readonly lanes: number;
  readonly isUpright: boolean;
  /** How thick it may grow, over the page. */
  readonly room: number;
}

export interface Layout {
  readonly page: PageBox;
  readonly places: Readonly<Record<Panel, Place>>;
}

/** How many buttons each panel has; for `items`, those of the fullest shelf. */
export type Counts = Readonly<Record<Exclude<Panel, 'size'>, number>>;

/** CSS px. A window whose shorter side is under this is a phone's. */
const PHONE = 600;
/** Two arrows and two things between them. */
const FEWEST_PAGED = 4;
/** What a layout's score gains for needing no arrows, and for each px of button size. Tuned by eye. */
const WORTH = { colours: 0.32, items: 0.1, pixel: 0.007 };
/** What each visible button adds to its panel's score. It is small, and only decides where the book goes. */
const TIE_BREAK = 1e-4;
/** The page takes most of the screen: an arrangement that manages it beats any that does not. */
const MOST = 0.5;

/** The sizes of button to try. */
function metricsFor(shorterSide: number): Metrics[] {
  if (shorterSide < PHONE)
    return [48, 52, 56].map((roomy) => ({ least: 48, roomy, rim: 2, gap: 5 }));
  return [68, 76, 84, 92].map((roomy) => ({ least: 64, roomy, rim: 4, gap: 8 }));
}

/** How many buttons long a panel must be, and would like to be. */
function lengthOf(
  panel: Panel,
  lanes: number,
  counts: Counts,
  { least, roomy }: Metrics,
): [number, number] {
  // The slider's knob is as big as a roomy button, and needs a button's length to travel.
  if (panel === 'size') return [1 + roomy / least, 3];
  const all = Math.ceil(counts[panel] / lanes);
  return [panel === 'items' || panel === 'colours' ? Math.min(all, FEWEST_PAGED) : all, all];
}

/** Takes a strip off `rest`, and shares its length among its panels. Undefined if they do not fit. */
function cut(rest: Box, strip: Strip, counts: Counts, metrics: Metrics): Place[] | undefined {
  const { edge, lanes, panels } = strip;
  const { least, roomy, rim, gap } = metrics;
  const isUpright = edge !== 'top';
  const thickness = lanes * roomy + 2 * rim;
  const length = isUpright ? rest.height : rest.width;
  const room = length - panels.length * 2 * rim - (panels.length - 1) * gap;

  // Every panel gets what it needs; then all their buttons; then bigger buttons.
  const wants = panels.map((panel) => lengthOf(panel, lanes, counts, metrics));
  const sizes = wants.map(([fewest]) => fewest * least);
  let spare = room - sizes.reduce((sum, size) => sum + size, 0);
  if (spare < 0) return undefined;
  for (const side of [least, roomy]) {
    wants.forEach(([, all], at) => {
      const more = Math.min(spare, all * side - sizes[at]);
      sizes[at] += more;
      spare -= more;
    });
  }
  if (panels.length === 1) sizes[0] = room;

  const across = { top: rest.y, left: rest.x, right: rest.x + rest.width - thickness }[edge];
  let along = isUpright ? rest.y : rest.x;
  const places = sizes.map((size, at) => {
    const [start, long] = [along, size + 2 * rim];
    along += long + gap + spare / Math.max(1, panels.length - 1);
    // The slider is one lane thick in any strip, or its knob would be as long as its track.
    const thick = panels[at] === 'size' ? roomy + 2 * rim : thickness;
    const aside = across + (thickness - thick) / 2;
    const box = isUpright
      ? { x: aside, y: start, width: thick, height: long }
      : { x: start, y: aside, width: long, height: thick };
    return { ...box, ...metrics, lanes, isUpright, room: thickness };
  });
  rest[isUpright ? 'width' : 'height'] -= thickness + gap;
  if (edge !== 'right') rest[isUpright ? 'x' : 'y'] += thickness + gap;
  return places;
}

/** How many buttons fit in a place. */
export function capacityOf({ width, height, isUpright, rim, least, lanes }: Place): number {
  return lanes * Math.floor(((isUpright ? height : width) - 2 * rim) / least + 1e-6);
}

/** The place with as many more lanes as it takes to show so many buttons, or as there is room for. */
export function widened(place: Place, count: number): Place {
  const { least, rim, isUpright } = place;
  const room = place.room - 2 * rim;
  const wanted = Math.ceil(count / capacityOf({ ...place, lanes: 1 }));
  const lanes = Math.max(place.lanes, Math.min(wanted, Math.floor(room / least)));
  const pitch = ((isUpright ? place.height : place.width) - 2 * rim) / Math.ceil(count / lanes);
  const roomy = Math.min(place.roomy, room / lanes, Math.max(least, pitch));
  return { ...place, lanes, roomy, [isUpright ? 'width' : 'height']: lanes * roomy + 2 * rim };
}

/** A strip that lies alongside a place, over the page. One at the right edge has no room to widen. */
export function beside(place: Place, isAtRight = false): Place {
  const { isUpright, gap, roomy, rim } = place;
  const [axis, thickness] = isUpright
    ? (['x', place.width] as const)
    : (['y', place.height] as const);
  const lane = roomy + 2 * rim;
  const shift = isAtRight ? -lane - gap : thickness + gap;
  const room = isAtRight ? lane : Math.max(lane, place.room - shift);
  return { ...place, [axis]: place[axis] + shift, lanes: 1, room };
}

export function boxOfPage({ x, y, scale, turned }: PageBox): Box {
  const [across, down] = turned ? [PAGE_HEIGHT, PAGE_WIDTH] : [PAGE_WIDTH, PAGE_HEIGHT];
  return { x, y, width: across * scale, height: down * scale };
}

function fitPage(rest: Box, margin: number, turned: boolean): PageBox {
  const [across, down] = turned ? [PAGE_HEIGHT, PAGE_WIDTH] : [PAGE_WIDTH, PAGE_HEIGHT];
  const scale = Math.min((rest.width - margin) / across, (rest.height - margin) / down);
  const x = Math.round(rest.x + (rest.width - across * scale) / 2);
  const y = Math.round(rest.y + (rest.height - down * scale) / 2);
  return { x, y, scale, turned };
}

function arrange(
  { width, height }: Pick<Box, 'width' | 'height'>,
  strips: readonly Strip[],
  counts: Counts,
  metrics: Metrics,
): Layout | undefined {
  const { gap } = metrics;
  const rest = { x: gap, y: gap, width: width - 2 * gap, height: height - 2 * gap };
  const found = strips.flatMap((strip) => cut(rest, strip, counts, metrics) ?? []);
  const names = strips.flatMap(({ panels }) => panels);
  const page = fitPage(rest, gap, height > width);
  if (found.length < names.length || page.scale <= 0) return undefined;
  const places = Object.fromEntries(names.map((name, at) => [name, found[at]]));
  const { items } = places;
  const room = items.isUpright ? rest.x + rest.width - items.x : rest.y + rest.height - items.y;
  return { page, places: { ...places, items: { ...items, room } } as Layout['places'] };
}

/** A layout's score: the page's share of the window, plus bonuses for big buttons and for no arrows. */
function scoreOf({ page, places }: Layout, area: number, counts: Counts): number {
  const share = (PAGE_WIDTH * PAGE_HEIGHT * page.scale ** 2) / area;
  let comfort = 1 + WORTH.pixel * (places.tabs.roomy - places.tabs.least);
  for (const name of ['colours', 'items'] as const) {
    if (capacityOf(places[name]) >= counts[name]) comfort += WORTH[name];
    comfort += WORTH[name] * TIE_BREAK * Math.min(capacityOf(places[name]), counts[name]);
  }
  return share * comfort + (share > MOST ? 1 : 0);
}

/** Where the page and the controls go. Undefined for a window too small to play in. */
export function layOut(width: number, height: number, counts: Counts): Layout | undefined {
  const score = (layout: Layout): number => scoreOf(layout, width * height, counts);
  const best = (sizes: readonly Metrics[]): Layout | undefined =>
    sizes
      .flatMap((metrics) =>
        ARRANGEMENTS.flatMap((strips) => arrange({ width, height }, strips, counts, metrics) ?? []),
      )
      .sort((a, b) => score(b) - score(a))[0];
  // Buttons shrink only in a window smaller than any phone's.
  const cramped = (side: number): Layout | undefined =>
    best([{ least: side, roomy: side, rim: 2, gap: 3 }]);
  return best(metricsFor(Math.min(width, height))) ?? cramped(40) ?? cramped(30) ?? cramped(20);
}
