import { type PageBox, type Point, toPage } from '@splodge/host';
import { PAGE_HEIGHT, PAGE_WIDTH, type Rect } from '@splodge/kernel';
import { clamp } from '@splodge/math';

const WHOLE_PAGE: Rect = [0, 0, PAGE_WIDTH, PAGE_HEIGHT];
/** CSS pixels of table round what is framed. */
const MARGIN = 16;
const MOST_ZOOM = 24;

/** Which part of the page fills the viewport. */
export class Camera {
  private middle: Point = { x: PAGE_WIDTH / 2, y: PAGE_HEIGHT / 2 };
  private zoom = 1;

  frame([left, top, width, height]: Rect = WHOLE_PAGE): void {
    this.middle = { x: left + width / 2, y: top + height / 2 };
    this.zoom = Math.min(PAGE_WIDTH / width, PAGE_HEIGHT / height);
  }

  box(width: number, height: number): PageBox {
    const fit = Math.min((width - 2 * MARGIN) / PAGE_WIDTH, (height - 2 * MARGIN) / PAGE_HEIGHT);
    const scale = Math.max(0.1, fit) * this.zoom;
    const [x, y] = [width / 2 - this.middle.x * scale, height / 2 - this.middle.y * scale];
    return { x, y, scale, turned: false };
  }

  /** The cell at a point of the viewport stays there, until the whole page is back in view. */
  zoomAt(box: PageBox, x: number, y: number, factor: number): void {
    const cell = toPage(box, x, y);
    const zoom = clamp(this.zoom * factor, 1, MOST_ZOOM);
    const share = 1 - this.zoom / zoom;
    this.zoom = zoom;
    this.pan((cell.x - this.middle.x) * share, (cell.y - this.middle.y) * share);
  }

  pan(dx: number, dy: number): void {
    const keep = (value: number, side: number): number =>
      clamp(value, side / 2 / this.zoom, side - side / 2 / this.zoom);
    this.middle = {
      x: keep(this.middle.x + dx, PAGE_WIDTH),
      y: keep(this.middle.y + dy, PAGE_HEIGHT),
    };
  }
}
