import type { Vec2 } from '@splodge/math';
import type { Body } from './body';
import { firstTouch, reachOf, shareHeight } from './touch';

/** A thing, its place in the list, and the move that it is about to make. */
export interface Mover extends Vec2 {
  at: number;
  body: Body;
}

/** Two things that touch when each has made this share of its move. */
export interface Crossing {
  readonly first: Mover;
  readonly second: Mover;
  readonly share: number;
}

/** Cells in a step. A slower thing is as good as still to one that passes it. */
export const QUICK = 2;

const leftOf = ({ body, x }: Mover): number => body.x + Math.min(0, x) - reachOf(body);

/** Things move one at a time, so two quick ones could each pass where the other is not. This finds them, earliest first. */
export function findCrossings(quick: readonly Mover[]): Crossing[] {
  const movers = quick.toSorted((a, b) => leftOf(a) - leftOf(b));
  const found: Crossing[] = [];
  for (const [at, first] of movers.entries()) {
    const right = leftOf(first) + Math.abs(first.x) + 2 * reachOf(first.body);
    for (let next = at + 1; next < movers.length && leftOf(movers[next]) < right; next++) {
      const second = movers[next];
      const relative = { x: first.x - second.x, y: first.y - second.y };
      const apart = Math.abs(first.body.y - second.body.y) - Math.abs(relative.y);
      if (apart > reachOf(first.body) + reachOf(second.body)) continue;
      if (!shareHeight(first.body, second.body)) continue;
      const share = firstTouch(first.body, second.body, relative)?.share;
      if (share) found.push({ first, second, share });
    }
  }
  return found.sort((a, b) => a.share - b.share);
}
