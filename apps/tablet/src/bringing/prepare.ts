import { PAGE_HEIGHT, PAGE_WIDTH, type Rect } from '@splodge/kernel';
import type { Grid } from './grid';
import { coloursOf, findSheet, type Pixels, withoutPaper } from './sheet';
import { traced } from './tracing';

export type Use = 'photo' | 'lines';
/** Gives a part of the picture, in shares of the whole, as large as fits in so many pixels. */
export type Draw = (part: Rect, width: number, height: number) => Pixels;

/** The pixels that the `picture` step takes. */
const [WIDTH, HEIGHT] = [2 * PAGE_WIDTH, 2 * PAGE_HEIGHT];
const WHOLE: Rect = [0, 0, 1, 1];
/** As shares of the picture: a drawing smaller than this is enlarged, with this margin, but to no less than this. */
const CROP = { under: 0.72, margin: 0.04, least: 0.3 };

/** The part of the picture that a small drawing takes up. */
function cropOf({ width, height, values }: Grid): Rect | undefined {
  let [left, top, right, bottom] = [1, 1, 0, 0];
  values.forEach((isMarked, at) => {
    if (!isMarked) return;
    const [x, y] = [(at % width) / width, at / width / height];
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  });
  if (Math.max(right - left, bottom - top) > CROP.under) return undefined;
  const span = (from: number, to: number): [number, number] => {
    const length = Math.max(CROP.least, to - from + 2 * CROP.margin);
    return [Math.min(1 - length, Math.max(0, (from + to - length) / 2)), length];
  };
  const [[x, wide], [y, tall]] = [span(left, right), span(top, bottom)];
  return [x, y, wide, tall];
}

function cleaned(draw: (part: Rect) => Pixels, use: Use): Pixels {
  const whole = draw(WHOLE);
  const isCutOut = whole.data.some((level, at) => at % 4 === 3 && level === 0);
  if (use === 'photo' && isCutOut) return whole;
  const colours = coloursOf(whole);
  const found = findSheet(colours);
  if (!found.isDrawing) return use === 'photo' ? whole : traced(colours, undefined);
  const crop = cropOf(found.marked);
  const sheet = crop ? findSheet(coloursOf(draw(crop))) : found;
  return use === 'photo' ? withoutPaper(sheet) : traced(colours, sheet);
}

/** The RGBA pixels of a whole page, with the picture in the middle, upright for a window that `isTurned` or not. */
export function prepare(draw: Draw, use: Use, isTurned: boolean): Uint8Array<ArrayBuffer> {
  const [across, down] = isTurned ? [HEIGHT, WIDTH] : [WIDTH, HEIGHT];
  const { width, height, data } = cleaned((part) => draw(part, across, down), use);
  const [left, top] = [(across - width) >> 1, (down - height) >> 1];
  const page = new Uint32Array(WIDTH * HEIGHT);
  new Uint32Array(data.buffer).forEach((pixel, at) => {
    const [x, y] = [left + (at % width), top + Math.floor(at / width)];
    page[isTurned ? (HEIGHT - 1 - x) * WIDTH + y : y * WIDTH + x] = pixel;
  });
  return new Uint8Array(page.buffer);
}
