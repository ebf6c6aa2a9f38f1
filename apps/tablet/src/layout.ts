import type { PageBox } from '@splodge/host';
import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import {
  type Arrangement,
  type Panel,
  ROUND_THE_PAGE,
  type Strip,
  UNDER_THE_THUMBS,
} from './arrangements';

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
}

export interface Layout {
  readonly page: PageBox;
  /** What the controls leave of the window. The page is in the middle of it, and trays open over it. */
  readonly clearing: Box;
  readonly places: Readonly<Record<Panel, Place>>;
}

/** How many buttons a panel must show, and how many it would like to. */
export type Count = readonly [fewest: number, all: number];
export type Counts = Readonly<Record<Exclude<Panel, 'size'>, Count>>;

/** CSS px. A window whose shorter side is under this is a phone's. */
const PHONE = 600;
/** CSS px more of bare table round a tablet's page, for a stroke that starts just off its edge. */
const MARGIN = 5;
/** In buttons' lengths. The slider's knob is one long, and needs another to travel. */
const SLIDER: Count = [2, 3];
/** What a layout's score gains for showing all its colours or tools, and for each px of button size. Tuned by eye. */
const WORTH = { colours: 0.6, tools: 0.25, pixel: 0.007 };
/** Shares of the window. An arrangement whose page reaches one beats any whose page does not. */
const GOALS = [0.5, 0.68];
/** Buttons shrink to these sizes only in a window that would otherwise leave the page under this much of its full scale. */
const CRAMPED = { sides: [48, 40, 30, 20], scale: 0.55 };
/** With fewer pans than this some plain colour is missing from the table, which costs this much more. */
const FEW_PANS = { count: 10, cost: 0.1 };

/** The sizes of button to try. */
function metricsFor(shorterSide: number): Metrics[] {
  if (shorterSide < PHONE)
    return [48, 52, 56].map((roomy) => ({ least: 48, roomy, rim: 2, gap: 4 }));
  return [64, 68, 72, 76, 84, 92].map((roomy) => ({ least: 64, roomy, rim: 3, gap: 6 }));
}

/** How many rows of buttons each panel of a strip gets, out of so many. Undefined if they do not fit. */
function shareRows({ lanes, panels }: Strip, counts: Counts, room: number): number[] | undefined {
  // In a strip of several lanes the slider lies across them.
  const rowsFor = (panel: Panel): readonly number[] =>
    (panel === 'size' ? SLIDER : counts[panel]).map((count) =>
      panel === 'size' && lanes > 1 ? 1 : Math.ceil(count / lanes),
    );
  const [rows, wanted] = [0, 1].map((end) => panels.map((panel) => rowsFor(panel)[end]));
  let spare = room - rows.reduce((sum, count) => sum + count);
  if (spare < 0) return undefined;
  // Each spare row goes to the panel that has the least of what it wants.
  for (; spare > 0; spare--) {
    const shares = rows.map((count, at) => (count < wanted[at] ? count / wanted[at] : 1));
    const least = Math.min(...shares);
    if (least === 1) break;
    rows[shares.indexOf(least)]++;
  }
  return rows;
}

/** Takes a strip off `rest`, and shares its length among its panels. Undefined if they do not fit. */
function cut(rest: Box, strip: Strip, counts: Counts, metrics: Metrics): Place[] | undefined {
  const { edge, lanes, panels } = strip;
  const { least, roomy, rim, gap } = metrics;
  const isUpright = edge === 'left' || edge === 'right';
  const [axis, extent] = isUpright ? (['x', 'width'] as const) : (['y', 'height'] as const);
  const thickness = lanes * roomy + 2 * rim;
  const length = isUpright ? rest.height : rest.width;
  const room = length - panels.length * 2 * rim - (panels.length - 1) * gap;
  const rows = shareRows(strip, counts, Math.floor(room / least));
  if (!rows) return undefined;

  const total = rows.reduce((sum, count) => sum + count);
  const pitch = Math.min(roomy, room / total);
  const spare = room - total * pitch;
  const isFirstEdge = edge === 'top' || edge === 'left';
  const across = rest[axis] + (isFirstEdge ? 0 : rest[extent] - thickness);
  let along = (isUpright ? rest.y : rest.x) + (panels.length === 1 ? spare / 2 : 0);
  const places = rows.map((count, at) => {
    const [start, long] = [along, count * pitch + 2 * rim];
    along += long + gap + spare / Math.max(1, panels.length - 1);
    // The slider's knob is as wide as the slider is thick, so it must be no thicker than a row is long.
    const isSlider = panels[at] === 'size';
    const thick = isSlider && lanes === 1 ? pitch + 2 * rim : thickness;
    const aside = across + (thickness - thick) / 2;
    const box = isUpright
      ? { x: aside, y: start, width: thick, height: long }
      : { x: start, y: aside, width: long, height: thick };
    return { ...box, ...metrics, lanes, isUpright: isSlider && lanes > 1 ? !isUpright : isUpright };
  });
  rest[extent] -= thickness + gap;
  if (isFirstEdge) rest[axis] += thickness + gap;
  return places;
}

/** How many buttons fit in a place. */
export function capacityOf({ width, height, isUpright, rim, least, lanes }: Place): number {
  return lanes * Math.floor(((isUpright ? height : width) - 2 * rim) / least + 1e-6);
}

export function boxOfPage({ x, y, scale, turned }: PageBox): Box {
  const [across, down] = turned ? [PAGE_HEIGHT, PAGE_WIDTH] : [PAGE_WIDTH, PAGE_HEIGHT];
  return { x, y, width: across * scale, height: down * scale };
}

function fitPage(rest: Box, turned: boolean, margin = 0): PageBox {
  const [across, down] = turned ? [PAGE_HEIGHT, PAGE_WIDTH] : [PAGE_WIDTH, PAGE_HEIGHT];
  const scale = Math.min((rest.width - 2 * margin) / across, (rest.height - 2 * margin) / down);
  const x = Math.round(rest.x + (rest.width - across * scale) / 2);
  const y = Math.round(rest.y + (rest.height - down * scale) / 2);
  return { x, y, scale, turned };
}

function arrange(
  { width, height }: Pick<Box, 'width' | 'height'>,
  strips: Arrangement,
  counts: Counts,
  metrics: Metrics,
): Layout | undefined {
  const { gap } = metrics;
  const clearing = { x: gap, y: gap, width: width - 2 * gap, height: height - 2 * gap };
  const found = strips.flatMap((strip) => cut(clearing, strip, counts, metrics) ?? []);
  const names = strips.flatMap(({ panels }) => panels);
  const page = fitPage(clearing, height > width, Math.min(width, height) < PHONE ? 0 : MARGIN);
  if (found.length < names.length || page.scale <= 0) return undefined;
  const places = Object.fromEntries(names.map((name, at) => [name, found[at]]));
  return { page, clearing, places: places as Layout['places'] };
}

/** The page's share of the window, with bonuses for big buttons and for more of them. Each one more counts for less. */
function scoreOf({ page, places }: Layout, area: number, counts: Counts): number {
  const share = (PAGE_WIDTH * PAGE_HEIGHT * page.scale ** 2) / area;
  let comfort = 1 + WORTH.pixel * (places.tabs.roomy - places.tabs.least);
  for (const name of ['colours', 'tools'] as const)
    comfort +=
      WORTH[name] * Math.sqrt(Math.min(1, capacityOf(places[name]) / (counts[name][1] || 1)));
  if (capacityOf(places.colours) < FEW_PANS.count) comfort -= FEW_PANS.cost;
  return share * comfort + GOALS.filter((goal) => share >= goal).length;
}

/** Where the page and the controls go. Undefined for a window too small to play in. */
export function layOut(width: number, height: number, counts: Counts): Layout | undefined {
  const isUprightPhone = width < PHONE && height > width;
  const ways = isUprightPhone ? UNDER_THE_THUMBS : ROUND_THE_PAGE;
  const score = (layout: Layout): number => scoreOf(layout, width * height, counts);
  const best = (sizes: readonly Metrics[]): Layout | undefined =>
    sizes
      .flatMap((metrics) =>
        ways.flatMap((strips) => arrange({ width, height }, strips, counts, metrics) ?? []),
      )
      .sort((a, b) => score(b) - score(a))[0];
  const full = fitPage({ x: 0, y: 0, width, height }, height > width).scale;
  let layout = best(metricsFor(Math.min(width, height)));
  for (const side of CRAMPED.sides) {
    if (layout && layout.page.scale >= CRAMPED.scale * full) break;
    layout = best([{ least: side, roomy: side, rim: 2, gap: 3 }]) ?? layout;
  }
  return layout;
}
