import { clamp, cos, type Dice, sin, wrapAngle } from '@splodge/math';
import type { Ant, Mind } from './mind';
import { THOUGHT } from './numbers';
import type { Scent } from './scent';

/** Cells from its middle to the tips of its three feelers, and radians between them. */
const FEELERS = { reach: 6, spread: 0.55 } as const;
/** Cells. It feels and lays this far to its left, so those going out pass those coming home. */
export const LANE = 3.2;
/** Less scent than this, on all three together, is hardly felt. */
export const FAINT = 0.03;
/** Rad/s: for all the scent on one side, for each radian off the goal, and of wander. Tuned for a trail that bends gently. */
const TO_SCENT = 4;
const TO_GOAL = 2.2;
const WANDER = 0.7;
/** The share of the pull and the wander that is left on a strong trail. */
const LEFT_ON_TRAIL = 0.6;
/** Cells from its goal within which it needs no trail, and heads straight there. */
export const NEAR = 26;
/** Radians off its goal beyond which a trail is leading it the wrong way. */
const WRONG_WAY = 1.5;
/** Seconds in which its wander changes, and in which it forgets that it was on a trail. */
const WANDER_SECONDS = 0.5;
const MEMORY_SECONDS = 0.4;

/** (left − right) / total: from 1 for a turn to the left, to −1. */
export function scentTurn(left: number, centre: number, right: number): number {
  return (left - right) / Math.max(FAINT, left + centre + right);
}

/** Rad/s of a slow random sway, about 1 in size. */
export function sway(mind: Mind, dice: Dice): number {
  const share = THOUGHT / WANDER_SECONDS;
  mind.drift += Math.sqrt(2 * share) * dice.bell() - share * mind.drift;
  return mind.drift;
}

export class Steering {
  /** The scent on all three feelers, at the last `feel`. */
  total = 0;

  constructor(
    private readonly scent: Scent,
    private readonly dice: Dice,
  ) {}

  /** Returns `scentTurn`. */
  feel(ant: Ant): number {
    const left = this.feeler(ant, -FEELERS.spread);
    const centre = this.feeler(ant, 0);
    const right = this.feeler(ant, FEELERS.spread);
    this.total = left + centre + right;
    return scentTurn(left, centre, right);
  }

  /** Rad/s to the right: by the scent, the pull towards a goal that is `far` cells off on `bearing`, and a wander. */
  turnFor(ant: Ant, bearing: number, far: number): number {
    const { mind } = ant;
    const toLeft = this.feel(ant);
    const felt = Math.min(1, this.total / (3 * FAINT));
    mind.onTrail += ((felt - mind.onTrail) * THOUGHT) / MEMORY_SECONDS;
    const off = wrapAngle(bearing - ant.angle);
    if (Math.abs(off) > WRONG_WAY) return 3 * TO_GOAL * off;
    const own = TO_GOAL * clamp(off, -1, 1) + WANDER * sway(mind, this.dice);
    if (far < NEAR) return own + 2 * TO_GOAL * off;
    // A scout has nobody to follow.
    if (mind.isScout) return own;
    return own * (1 - felt * (1 - LEFT_ON_TRAIL)) - TO_SCENT * toLeft;
  }

  private feeler({ x, y, angle }: Ant, aside: number): number {
    const { reach } = FEELERS;
    return this.scent.at(
      x + LANE * sin(angle) + reach * cos(angle + aside),
      y - LANE * cos(angle) + reach * sin(angle + aside),
    );
  }
}
