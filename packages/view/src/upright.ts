// In an upright window the sheet lies a quarter turn clockwise. An `upright` figure is turned back, so
// it draws along the screen's axes. These functions convert from the page's axes to the screen's.
import { PAGE_HEIGHT, PAGE_WIDTH, type Rect } from '@splodge/kernel';
import type { Painter } from './painter';

type Turned = Pick<Painter, 'isTurned'>;

/** What an upright figure with no `x` and `y` of its own is turned about. */
export const PAGE_MIDDLE: { readonly x: number; readonly y: number } = {
  x: PAGE_WIDTH / 2,
  y: PAGE_HEIGHT / 2,
};

/** Converts a direction on the page, such as a lean or the wind, to an upright figure's axes. */
export function seenWay({ isTurned }: Turned, x: number, y: number): [number, number] {
  return isTurned ? [-y, x] : [x, y];
}

/** Converts an angle on the page to an upright figure's axes. */
export function seenAngle({ isTurned }: Turned, angle: number): number {
  return isTurned ? angle + Math.PI / 2 : angle;
}

/** Converts a point of the page, for an upright figure with no `x` and `y` of its own. */
export function seenPoint({ isTurned }: Turned, x: number, y: number): [number, number] {
  const middle = PAGE_MIDDLE;
  return isTurned ? [middle.x + middle.y - y, middle.y - middle.x + x] : [x, y];
}

/** The page's rectangle, for an upright figure with no `x` and `y` of its own. */
export function seenPage({ isTurned }: Turned): Rect {
  const [width, height] = isTurned ? [PAGE_HEIGHT, PAGE_WIDTH] : [PAGE_WIDTH, PAGE_HEIGHT];
  return [PAGE_MIDDLE.x - width / 2, PAGE_MIDDLE.y - height / 2, width, height];
}
