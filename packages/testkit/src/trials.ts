import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { cos, sin, type Vec2, wrapAngle } from '@splodge/math';
import type { Point } from './driver';

/** One of many ways to lay a scene on the page: its own place, direction and seed. */
export interface Trial {
  readonly seed: number;
  /** The direction that is "ahead", in radians. */
  readonly angle: number;
  /** The point that is so many cells ahead of the trial's middle, and so many to its right. */
  at(ahead: number, aside?: number): Point;
  /** A vector of this length that points ahead, for a breeze or a throw. */
  along(length: number): Vec2;
}

export interface TrialOptions {
  /** Cells round the middle that must be on the page, up to 192. The less it needs, the further it roams. */
  readonly reach?: number;
  /** How many there are in the everyday run, and when `SPLODGE_THOROUGH` is set. */
  readonly quick?: number;
  readonly thorough?: number;
}

/** Steps round a circle and across a rectangle that never repeat, and spread any number of trials evenly. */
const GOLDEN_ANGLE = 2.399963;
const STRIDE = { x: 0.754878, y: 0.56984 } as const;

/** Cases for `test.each`, so that a behaviour cannot be true of one scene alone. They are the same in every run. */
export function trials({ reach = 100, quick = 3, thorough = 12 }: TrialOptions = {}): Trial[] {
  return Array.from({ length: process.env.SPLODGE_THOROUGH ? thorough : quick }, (_, index) => {
    const seed = index + 1;
    const angle = wrapAngle(seed * GOLDEN_ANGLE);
    const [c, s] = [cos(angle), sin(angle)];
    const x = reach + ((seed * STRIDE.x) % 1) * (PAGE_WIDTH - 2 * reach);
    const y = reach + ((seed * STRIDE.y) % 1) * (PAGE_HEIGHT - 2 * reach);
    return {
      seed,
      angle,
      at: (ahead, aside = 0) => [x + ahead * c - aside * s, y + ahead * s + aside * c],
      along: (length) => ({ x: length * c, y: length * s }),
    };
  });
}
