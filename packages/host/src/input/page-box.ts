import { PAGE_HEIGHT } from '@splodge/kernel';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where the sheet lies in the window: its box's top left in CSS px, and CSS px for each cell. */
export interface PageBox extends Point {
  readonly scale: number;
  /** A quarter turn clockwise, for a screen that is taller than it is wide. */
  readonly turned: boolean;
}

export function toPage(box: PageBox, x: number, y: number): Point {
  const across = (x - box.x) / box.scale;
  const down = (y - box.y) / box.scale;
  return box.turned ? { x: down, y: PAGE_HEIGHT - across } : { x: across, y: down };
}

export function toScreen(box: PageBox, x: number, y: number): Point {
  const [across, down] = box.turned ? [PAGE_HEIGHT - y, x] : [x, y];
  return { x: box.x + across * box.scale, y: box.y + down * box.scale };
}
