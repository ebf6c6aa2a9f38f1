import { hypot, type Vec2 } from '@splodge/math';
import type { Body } from './body';
import { type Going, glide } from './glide';

/** A jolt is as quick as in life while things fall slowly, so it counts as a pull of this many seconds. */
const JOLT_SECONDS = 0.7;
/** Cells/s upward for each g by which a jolt beats a grip. Tuned so that a ball jumps about six cells. */
const LEAP = 210;

/** The table is bumped: a thing whose grip is beaten lags behind, and jumps. */
export function hop(body: Body, slope: Readonly<Vec2>, going: Going): void {
  const excess = hypot(slope.x, slope.y) - going.grip;
  if (excess <= 0) return;
  glide(body, slope, going, JOLT_SECONDS);
  body.vz = LEAP * Math.min(excess, 0.3);
}
