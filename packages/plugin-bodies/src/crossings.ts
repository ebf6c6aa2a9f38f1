import type { Vec2 } from '@splodge/math';
import type { Body } from './body';
import { createTouch, firstTouch, reachOf, shareHeight } from './touch';

/** A thing and the move that it is about to make. */
interface Mover extends Vec2 {
  at: number;
  body: Body;
  /** The columns that it may reach. */
  left: number;
  right: number;
}

/** Two things that touch when each has made this share of its move. */
export interface Crossing {
  readonly first: Readonly<Mover>;
  readonly second: Readonly<Mover>;
  readonly share: number;
}

/** Cells in a step. A slower thing is as good as still to one that passes it. */
export const QUICK = 2;

/** Things move one at a time, so two quick ones could each pass where the other is not. This finds them first. */
export class Crossings {
  private readonly movers: Mover[] = [];
  private readonly found: Crossing[] = [];
  private readonly touch = createTouch();
  private readonly relative: Vec2 = { x: 0, y: 0 };

  add(at: number, body: Body, { x, y }: Readonly<Vec2>): void {
    const left = body.x + Math.min(0, x) - reachOf(body);
    this.movers.push({ at, body, x, y, left, right: left + Math.abs(x) + 2 * reachOf(body) });
  }

  /** Those among the movers that were added, earliest first. It then forgets the movers. */
  take(): readonly Crossing[] {
    const { movers, found, relative } = this;
    found.length = 0;
    movers.sort((a, b) => a.left - b.left);
    for (let i = 0; i < movers.length; i++) {
      const first = movers[i];
      for (let j = i + 1; j < movers.length && movers[j].left < first.right; j++) {
        const second = movers[j];
        relative.x = first.x - second.x;
        relative.y = first.y - second.y;
        const apart = Math.abs(first.body.y - second.body.y) - Math.abs(relative.y);
        if (apart > reachOf(first.body) + reachOf(second.body)) continue;
        if (!shareHeight(first.body, second.body)) continue;
        const { share } = firstTouch(first.body, second.body, relative, this.touch);
        if (share > 0 && share <= 1) found.push({ first, second, share });
      }
    }
    movers.length = 0;
    return found.sort((a, b) => a.share - b.share);
  }
}
