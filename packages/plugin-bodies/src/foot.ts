import type { Contact } from '@splodge/kernel';
import type { Body } from './body';

/** Puts a kind's own contact under a body that has just come (dx, dy), or down at `vz`. */
export function footUnder(foot: Contact, body: Body, dx: number, dy: number, vz: number): Contact {
  foot.x = body.x;
  foot.y = body.y;
  foot.z = body.z;
  foot.angle = body.angle;
  foot.sweptX = dx;
  foot.sweptY = dy;
  foot.vx = body.vx;
  foot.vy = body.vy;
  foot.vz = vz;
  foot.isUnpowered = true;
  foot.owner = body.owner;
  return foot;
}
