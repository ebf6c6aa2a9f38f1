// The tablet learns how it is held, so that a picture does not drain into a child's lap.
import { DT } from '@splodge/kernel';
import { exp, hypot, log, type Vec2 } from '@splodge/math';

/** g. Beyond this the tablet is clearly tipped, and the rest pose follows it slowly. */
const CLEAR_TIP = 0.12;
/** Seconds in which the rest pose closes the gap e-fold, when clearly tipped and when not. */
const SLOWLY = 30;
const QUICKLY = 2;
/** g. A tip smaller than this is level. */
const DEAD_ZONE = 0.03;
/** g. A smaller gap is closed at once, so that the rest pose comes to a stop. */
const CLOSED = 1e-4;

/** rest += d·(1 − exp(−t/τ)), where d = reading − rest, and τ is 30 s while |d| > 0.12 and then 2 s. */
export function learn(rest: Vec2, reading: Readonly<Vec2>, seconds: number): void {
  const dx = reading.x - rest.x;
  const dy = reading.y - rest.y;
  const gap = hypot(dx, dy);
  if (gap === 0) return;
  const slowSteps = gap > CLEAR_TIP ? Math.ceil((SLOWLY * log(gap / CLEAR_TIP)) / DT) : 0;
  const slow = Math.min(seconds, slowSteps * DT);
  const left = exp(-slow / SLOWLY - (seconds - slow) / QUICKLY);
  const kept = gap * left < CLOSED ? 0 : left;
  rest.x = reading.x - dx * kept;
  rest.y = reading.y - dy * kept;
}

/** The slope points along d = reading − rest, with size max(0, |d| − 0.03). */
export function slopeOf(rest: Readonly<Vec2>, reading: Readonly<Vec2>, out: Vec2): Vec2 {
  const dx = reading.x - rest.x;
  const dy = reading.y - rest.y;
  const gap = hypot(dx, dy);
  out.x = gap > DEAD_ZONE ? (dx * (gap - DEAD_ZONE)) / gap : 0;
  out.y = gap > DEAD_ZONE ? (dy * (gap - DEAD_ZONE)) / gap : 0;
  return out;
}
