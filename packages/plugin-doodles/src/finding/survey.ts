// Reads the page into squares of 2 × 2 cells, and tells what is drawn from what is only its background.
import {
  cellIndex,
  columnOf,
  type Layer,
  PAGE_HEIGHT,
  PAGE_WIDTH,
  rowOf,
  TILE,
} from '@splodge/kernel';
import { ONE, type Paper, SPOTS_ACROSS, SPOTS_PER_CELL } from '@splodge/plugin-paper';
import { type Box, widen } from '../grid';

/** Cells along the side of a square. */
export const SQUARE = 2;
export const COLUMNS = PAGE_WIDTH / SQUARE;
export const ROWS = PAGE_HEIGHT / SQUARE;
const SPOTS = SQUARE * SPOTS_PER_CELL;

/** What a square of one medium is part of. A `sprawl` reaches across the page, but may be a very big drawing. */
export const PART = { nothing: 0, drawing: 1, sprawl: 2, background: 3 } as const;

/** One medium, which lies over or under the others without hiding them. */
export interface Plane {
  /** 0 where there is none, and elsewhere three bytes that are alike where the colour is. */
  readonly hues: Int32Array;
  readonly parts: Uint8Array;
}

export type Survey = Readonly<Record<'coat' | 'ink' | 'print' | 'wash', Plane>>;

const SOME = 1 << 24;
/** The least that shows: of a spot's cover out of 255, of a photo's contrast, and of pigment. */
const FAINTEST = { cover: 48, photo: 30, pigment: 0.05 * ONE };
/** Hues whose bytes are all this close are one colour. Poster paint's ridges are within it. */
const ALIKE = 44;
/** A colour carries on across a line that is drawn over it, so it is also looked for a few squares on. */
// biome-ignore format: pairs
const NEIGHBOURS = [1, 0, -1, 0, 0, 1, 0, -1, 4, 0, -4, 0, 0, 4, 0, -4, 1, 1, -1, -1, 1, -1, -1, 1];

export function squareOf(cell: number): number {
  return Math.floor(rowOf(cell) / SQUARE) * COLUMNS + Math.floor(columnOf(cell) / SQUARE);
}

export function isAlike(a: number, b: number): boolean {
  for (let shift = 0; a !== b && shift <= 16; shift += 8)
    if (Math.abs(((a >> shift) & 255) - ((b >> shift) & 255)) > ALIKE) return false;
  return (a === 0) === (b === 0);
}

export function survey(paper: Paper): Survey {
  const [coat, ink, print, wash] = [0, 1, 2, 3].map(() => new Int32Array(COLUMNS * ROWS));
  const { marks, sheet } = paper;
  const bare = Number.parseInt(paper.stock.colour.slice(1), 16);
  forEachWritten(marks.layers, (square, x, y) => {
    const first = SPOTS * (y * SPOTS_ACROSS + x);
    coat[square] = meanOf(marks.coatAt, first);
    ink[square] = meanOf(marks.inkAt, first);
    print[square] = printOn(paper, first, bare);
  });
  const pigments = [sheet.wash, sheet.settled, sheet.dried, sheet.tint];
  const mix = [0, 0, 0, 0, 0];
  // A layer that has never been written to is not read.
  const layers = pigments
    .flatMap((set) => set.map((layer, k) => ({ layer, k })))
    .filter(({ layer }) => layer.newest > 0);
  forEachWritten(pigments.flat(), (square, x, y) => {
    const cell = cellIndex(SQUARE * x, SQUARE * y);
    mix.fill(0);
    for (const { layer, k } of layers)
      mix[k] += (layer.data[cell] + layer.data[cell + PAGE_WIDTH + 1]) / 2;
    const all = mix[0] + mix[1] + mix[2] + mix[3] + mix[4];
    // Proportions, since a wash is stronger wherever two strokes overlap.
    if (all >= FAINTEST.pigment)
      wash[square] =
        SOME |
        (((255 * mix[0]) / all) << 16) |
        (((255 * mix[1]) / all) << 8) |
        ((255 * mix[2]) / all);
  });
  return { coat: planeOf(coat), ink: planeOf(ink), print: planeOf(print), wash: planeOf(wash) };
}

/** Visits the squares of each tile that has ever been written to in any of these layers. The rest are empty. */
function forEachWritten(
  layers: readonly Layer[],
  visit: (square: number, x: number, y: number) => void,
): void {
  const { tileCount, tilesAcross, cell } = layers[0];
  const side = (TILE * cell) / SQUARE;
  for (let tile = 0; tile < tileCount; tile++) {
    let stamp = 0;
    for (let n = 0; n < layers.length; n++) stamp |= layers[n].stamps[tile];
    if (stamp === 0) continue;
    const [left, top] = [side * (tile % tilesAcross), side * Math.floor(tile / tilesAcross)];
    for (let y = top; y < top + side; y++)
      for (let x = left; x < left + side; x++) visit(y * COLUMNS + x, x, y);
  }
}

/** Half of a square's spots, like the black squares of a chessboard. The thinnest line covers some of them. */
const TRIED = Array.from({ length: (SPOTS * SPOTS) / 2 }, (_, n) => {
  const row = Math.floor((2 * n) / SPOTS);
  return row * SPOTS_ACROSS + ((2 * n) % SPOTS) + (row % 2);
});

function meanOf(colourAt: (spot: number) => number, first: number): number {
  let red = 0;
  let green = 0;
  let blue = 0;
  let all = 0;
  let most = 0;
  for (let n = 0; n < TRIED.length; n++) {
    const colour = colourAt(first + TRIED[n]);
    const cover = colour >>> 24;
    red += cover * ((colour >> 16) & 255);
    green += cover * ((colour >> 8) & 255);
    blue += cover * (colour & 255);
    all += cover;
    most = Math.max(most, cover);
  }
  return most < FAINTEST.cover
    ? 0
    : SOME | ((red / all) << 16) | ((green / all) << 8) | (blue / all);
}

/** A printed line, or the part of a photo that is least like the paper. */
function printOn({ marks }: Paper, first: number, bare: number): number {
  let hue = 0;
  let most = FAINTEST.photo;
  for (let n = 0; n < TRIED.length; n++) {
    if (marks.lineAt(first + TRIED[n]) > 0.2) return SOME;
    const photo = marks.photoAt(first + TRIED[n]);
    for (let shift = 0; photo !== 0 && shift <= 16; shift += 8) {
      const contrast =
        (Math.abs(((photo >> shift) & 255) - ((bare >> shift) & 255)) * (photo >>> 24)) / 255;
      if (contrast <= most) continue;
      most = contrast;
      hue = SOME | (photo & 0xffffff);
    }
  }
  return hue;
}

/** Judges each patch of one colour by how far it spreads. */
function planeOf(hues: Int32Array): Plane {
  const parts = new Uint8Array(hues.length);
  const queue = new Int32Array(hues.length);
  const strips: Int32Array[] = [];
  for (let seed = 0; seed < hues.length; seed++) {
    if (hues[seed] === 0 || parts[seed]) continue;
    const box = { left: COLUMNS, top: ROWS, right: 0, bottom: 0, count: 0 };
    parts[seed] = PART.drawing;
    queue[0] = seed;
    for (let end = 1; box.count < end; ) {
      const x = queue[box.count] % COLUMNS;
      const y = (queue[box.count] / COLUMNS) | 0;
      widen(box, x, y);
      for (let n = 0; n < NEIGHBOURS.length; n += 2) {
        const toX = x + NEIGHBOURS[n];
        const to = (y + NEIGHBOURS[n + 1]) * COLUMNS + toX;
        if (toX < 0 || toX >= COLUMNS || to < 0 || to >= hues.length) continue;
        if (parts[to] || hues[to] === 0 || !isAlike(hues[to], hues[seed])) continue;
        parts[to] = PART.drawing;
        queue[end++] = to;
      }
    }
    const part = partOf(box);
    for (let n = 0; n < box.count; n++) parts[queue[n]] = part;
    if (part === PART.background && isStrip(box)) strips.push(queue.slice(0, box.count));
  }
  // The rim of a line is a blend with what lies beneath, so it has not been counted in with the rest.
  for (const strip of strips) {
    for (const square of strip) {
      for (let n = 0; n < 25; n++) {
        const at = square + (Math.floor(n / 5) - 2) * COLUMNS + (n % 5) - 2;
        if (parts[at]) parts[at] = PART.background;
      }
    }
  }
  return { hues, parts };
}

/** A sky, a field or a line for the ground is background. All the shares are tuned by eye. */
function partOf(box: Box): number {
  const { left, top, right, bottom, count } = box;
  const [width, height] = [(right - left) / COLUMNS, (bottom - top) / ROWS];
  const edges = [left, top, COLUMNS - right, ROWS - bottom].filter((gap) => gap < 3).length;
  const area = count / (COLUMNS * ROWS);
  const isDense = area > 0.08 && area > 0.3 * width * height;
  if (isDense && (width > 0.75 || height > 0.94 || edges > 1)) return PART.background;
  if (width < 0.75 && height < 0.94) return PART.drawing;
  return isStrip(box) ? PART.background : PART.sprawl;
}

function isStrip({ left, top, right, bottom }: Box): boolean {
  return Math.min((right - left) / COLUMNS, (bottom - top) / ROWS) < 0.2;
}
