import { DT } from '@splodge/kernel';
import { hypot, lerp } from '@splodge/math';
import { type Drop, temperatureOf, transfer, volumeOf } from '@splodge/plugin-paper';
import { type Container, fillOf, isOverMouth, type Kit, vesselOf } from './container';
import { VESSELS } from './vessels';

/** Steps between two sounds of filling. */
const GURGLE_STEPS = 8;

/** A generous bound on the cells across plus down from a cup to any part of its mouth. Most drops are beyond it. */
const FURTHEST_MOUTH = Math.max(...VESSELS.map(({ height, radius }) => height + 2 * radius));

/** It came down through the mouth in this step, or was let go straight into it. */
function hasLandedIn(kit: Kit, body: Container, drop: Drop): boolean {
  const far = Math.abs(drop.x - body.x) + Math.abs(drop.y - body.y);
  if (drop.vz >= 0 || far > FURTHEST_MOUTH) return false;
  const rim = body.z + vesselOf(body).height;
  if (drop.z > rim || drop.owner === body.owner) return false;
  const isFromAbove = drop.z - drop.vz * DT >= rim || hypot(drop.vx, drop.vy) < 1;
  return isFromAbove && isOverMouth(kit, body, drop.x, drop.y);
}

/** Takes in a drop that lands in its mouth. Says whether it did. */
export function catchIn(kit: Kit, body: Container, drop: Drop): boolean {
  if (!hasLandedIn(kit, body, drop)) return false;
  const { context } = kit;
  const { data, loads } = body;
  const volume = volumeOf(drop.load);
  if (volume > 0) {
    const share = volume / (volume + volumeOf(loads));
    data.temperature = lerp(data.temperature, temperatureOf(drop.load), share);
  }
  transfer(drop.load, loads, 1);
  // The note rises as the air above the drink gets shorter.
  if (volume > 1 && context.clock.step % GURGLE_STEPS === 0)
    context.sound('cup-fill', body.x, body.y, 0.08, body.owner, 0.8 + 1.2 * fillOf(body));
  return true;
}
