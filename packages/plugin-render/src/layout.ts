import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';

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
