import { GRAVITY } from '@splodge/kernel';
import { approach, hypot, lerp, type Vec2 } from '@splodge/math';
import type { Underfoot } from '@splodge/plugin-paper';
import type { Body, BodyKind } from './body';
import { inertiaPerKilogram } from './bump';

/** What the paper under a thing does to it. */
export interface Going {
  grip: number;
  /** The share of its speed that it loses in a second. */
  drag: number;
}

/** Drag in each cell of depth, and at full stickiness. Tuned so that a ball crosses a stripe of paint and stops in a pool of honey. */
const WATER_DRAG = 0.5;
const GOOP_DRAG = 0.6;
const STICKY_DRAG = 2.5;
const STICKY_GRIP = 0.15;
/** Cells. Anything deeper is ploughed aside, and holds it back no more. */
const DEEPEST = 2;
/** Ice, oil or soap takes away at most this share of what holds a thing back. */
const MOST_EASED = 0.85;
/** Cells/s at which a nearly round thing only tumbles. Tuned so that a flicked apple stops well short of a card. */
const TUMBLING = 110;

/** The gentlest slope that could move it, on the slickest paper. */
export function leastGrip(body: Body, { rollsFrom = body.grip }: BodyKind): number {
  return (1 - MOST_EASED) * rollsFrom;
}

/** On dry paper. Each bump of a lumpy thing's turn costs more as it goes faster, so its grip rises with its speed. */
export function dryGrip({ grip, vx, vy }: Body, { rollsFrom }: BodyKind): number {
  if (rollsFrom === undefined) return grip;
  return lerp(rollsFrom, grip, Math.min(1, hypot(vx, vy) / TUMBLING));
}

export function goingOn(grip: number, under: Readonly<Underfoot>): Going {
  const eased = 1 - MOST_EASED * under.slickness;
  const wading =
    WATER_DRAG * Math.min(under.water + under.film, DEEPEST) +
    GOOP_DRAG * Math.min(under.goop - under.set + under.dust, DEEPEST);
  return {
    grip: eased * (grip + STICKY_GRIP * under.stickiness),
    drag: eased * (wading + STICKY_DRAG * under.stickiness),
  };
}

/**
 * Coulomb friction on a slope: a = pull·g·(slope − grip), with the grip against the motion.
 * So a thing at rest stays until the slope beats its grip, and a sliding one stops in v²/(2·g·grip).
 */
export function glide(body: Body, slope: Readonly<Vec2>, going: Going, seconds: number): void {
  const gain = body.pull * GRAVITY * seconds;
  const vx = body.vx + gain * slope.x;
  const vy = body.vy + gain * slope.y;
  const speed = Math.sqrt(vx * vx + vy * vy);
  const left = speed - gain * going.grip;
  const kept = left / (speed * (1 + going.drag * seconds));
  body.vx = left > 0 ? vx * kept : 0;
  body.vy = left > 0 ? vy * kept : 0;
  if (body.spin !== 0)
    body.spin = approach(body.spin, 0, (gain * going.grip) / Math.sqrt(inertiaPerKilogram(body)));
}
