import { PAGE_HEIGHT, PAGE_WIDTH, type Rect } from '@splodge/kernel';

/** Where the sheet lies in the window, in CSS pixels. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
  readonly page: {
    /** The top left of the sheet's box on screen. */
    readonly x: number;
    readonly y: number;
    /** CSS pixels a cell. */
    readonly scale: number;
    /** A quarter turn clockwise, so that cell (0, 0) is at the box's top right. */
    readonly turned: boolean;
  };
}

/** A block of pixels laid over the page, or over the window. */
export interface Grid {
  /** Its top left corner, in cells. */
  readonly x: number;
  readonly y: number;
  /** In pixels. */
  readonly width: number;
  readonly height: number;
  /** Cells across one pixel. */
  readonly pixel: number;
}

/** The sheet's left, top, width and height in whole device pixels, so that its texture is not resampled. */
export function sheetBox({ page, pixelRatio }: Layout): [number, number, number, number] {
  const [across, down] = page.turned ? [PAGE_HEIGHT, PAGE_WIDTH] : [PAGE_WIDTH, PAGE_HEIGHT];
  const snap = (length: number): number => Math.round(length * pixelRatio);
  return [snap(page.x), snap(page.y), snap(across * page.scale), snap(down * page.scale)];
}

/** The part of the sheet that is in the window, with one pixel for each of the device's. */
export function visibleGrid(layout: Layout): Grid | undefined {
  const { page, pixelRatio } = layout;
  const [x, y, across, down] = sheetBox(layout);
  const left = Math.max(0, -x);
  const top = Math.max(0, -y);
  const width = Math.min(across, Math.round(layout.width * pixelRatio) - x) - left;
  const height = Math.min(down, Math.round(layout.height * pixelRatio) - y) - top;
  if (!(width > 0 && height > 0)) return undefined;
  const pixel = 1 / (page.scale * pixelRatio);
  return page.turned
    ? { x: top * pixel, y: (across - left - width) * pixel, width: height, height: width, pixel }
    : { x: left * pixel, y: top * pixel, width, height, pixel };
}

/** What a grid covers, in cells: left, top, width and height. */
export function boxOf({ x, y, width, height, pixel }: Grid): Rect {
  return [x, y, width * pixel, height * pixel];
}

/** Takes cells to clip space: a row of three numbers for x, and another for y. */
export type Projection = Float32Array;

/** Projects onto a texture whose first row is the grid's top. */
export function gridProjection(grid: Grid): Projection {
  const [x, y, across, down] = boxOf(grid);
  return Float32Array.of(2 / across, 0, -1 - (2 * x) / across, 0, 2 / down, -1 - (2 * y) / down);
}

/** Projects onto a canvas that covers `width` by `height` device pixels. */
export function windowProjection(layout: Layout, width: number, height: number): Projection {
  const [x, y, across] = sheetBox(layout);
  const density = layout.page.scale * layout.pixelRatio;
  const [right, up, top] = [(2 * density) / width, (2 * density) / height, 1 - (2 * y) / height];
  return layout.page.turned
    ? Float32Array.of(0, -right, (2 * (x + across)) / width - 1, -up, 0, top)
    : Float32Array.of(right, 0, (2 * x) / width - 1, 0, -up, top);
}
