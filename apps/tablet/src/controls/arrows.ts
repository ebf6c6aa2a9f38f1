import type { Point } from '@splodge/host';

/** The way that each arrow key points on the screen. */
export const ARROWS: ReadonlyMap<string, Point> = new Map([
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
  ['ArrowUp', { x: 0, y: -1 }],
  ['ArrowDown', { x: 0, y: 1 }],
]);

/** The `aria-keyshortcuts` of a control that all four work. A scan then offers each. */
export const ALL_ARROWS: string = [...ARROWS.keys()].join(' ');
