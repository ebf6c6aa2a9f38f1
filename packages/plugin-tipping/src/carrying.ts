import { DT } from '@splodge/kernel';
import { cos, easeShare, hypot, sin, type Vec2 } from '@splodge/math';
import type { Standing } from './stance';

/** Its weight catches up with the finger in about two steps. */
const CATCHING_UP = easeShare(DT, 0.04);
/** Cells/s² that a finger holds it steady against. Tuned so that a child can carry a mug with a little care. */
const STEADIED = 600;
/** Cells/s. Once it is let go and its weight has caught up this closely, it is carried no more. */
const SETTLED = 20;

/**
 * The pull on the centre of a carried thing, in cells/s²: it wants to keep going while the finger
 * stops or turns. One sum covers both.
 */
export function carriedPull(body: Standing, out: Vec2): Vec2 {
  const { stance } = body.data;
  out.x = out.y = 0;
  if (!stance.isCarried) {
    if (body.holder === 0 || body.isArriving) return out;
    stance.keptX = stance.keptY = stance.lastX = stance.lastY = 0;
  }
  // Two steps are averaged, since a slow screen reports a finger only on every other one.
  const changeX = CATCHING_UP * ((body.vx + stance.lastX) / 2 - stance.keptX);
  const changeY = CATCHING_UP * ((body.vy + stance.lastY) / 2 - stance.keptY);
  stance.lastX = body.vx;
  stance.lastY = body.vy;
  stance.keptX += changeX;
  stance.keptY += changeY;
  out.x = -changeX / DT;
  out.y = -changeY / DT;

  // The hand that sets off is ready for it, so gathering speed can right a thing but never tips it.
  const speed = hypot(body.vx, body.vy);
  const gathering = speed > 0 ? -(out.x * body.vx + out.y * body.vy) / speed : 0;
  const rights =
    stance.lean > 0 && body.vx * cos(stance.heading) + body.vy * sin(stance.heading) > speed / 2;
  if (gathering > 0 && !rights) {
    out.x += (gathering * body.vx) / speed;
    out.y += (gathering * body.vy) / speed;
  }

  const size = hypot(out.x, out.y);
  const unheld = size > STEADIED ? 1 - STEADIED / size : 0;
  out.x *= unheld;
  out.y *= unheld;
  stance.isCarried =
    body.holder !== 0 || hypot(body.vx - stance.keptX, body.vy - stance.keptY) > SETTLED;
  return out;
}
