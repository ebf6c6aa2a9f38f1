import { DT, GRAVITY } from '@splodge/kernel';
import type { Body } from './body';

/** Cells/s. A rebound slower than this would rise under half a cell, so it is the last. */
const SLOWEST_REBOUND = 15;

export function isAloft(body: Body): boolean {
  return body.z > 0 || body.vz !== 0;
}

/**
 * One step along the exact parabola, whatever the thing weighs. It rebounds at `bounce` of its
 * speed, and so to `bounce`² of its height. Returns the speed at which it landed, or 0.
 */
export function fly(body: Body): number {
  const z = body.z + (body.vz - 0.5 * GRAVITY * DT) * DT;
  if (z > 0) {
    body.z = z;
    body.vz -= GRAVITY * DT;
    return 0;
  }
  const speed = Math.sqrt(body.vz * body.vz + 2 * GRAVITY * body.z);
  const rebound = body.bounce * speed;
  // It spends the rest of the step on the paper, squashing.
  body.z = 0;
  body.vz = rebound < SLOWEST_REBOUND ? 0 : rebound;
  return speed;
}
