import { cos, sin } from './trigonometry';
import type { Vec3 } from './vector';

export interface Quaternion extends Vec3 {
  w: number;
}

export function noTurn(): Quaternion {
  return { x: 0, y: 0, z: 0, w: 1 };
}

/** Turns `q` further, about a unit axis of the world. The result is normalised, so errors do not build up. */
export function turn(
  q: Quaternion,
  axisX: number,
  axisY: number,
  axisZ: number,
  angle: number,
): Quaternion {
  const s = sin(angle / 2);
  const c = cos(angle / 2);
  const x = c * q.x + s * (axisX * q.w + axisY * q.z - axisZ * q.y);
  const y = c * q.y + s * (axisY * q.w + axisZ * q.x - axisX * q.z);
  const z = c * q.z + s * (axisZ * q.w + axisX * q.y - axisY * q.x);
  const w = c * q.w - s * (axisX * q.x + axisY * q.y + axisZ * q.z);
  const length = Math.sqrt(x * x + y * y + z * z + w * w);
  q.x = x / length;
  q.y = y / length;
  q.z = z / length;
  q.w = w / length;
  return q;
}

function rotateBy(out: Vec3, q: Quaternion, w: number, x: number, y: number, z: number): Vec3 {
  const tx = 2 * (q.y * z - q.z * y);
  const ty = 2 * (q.z * x - q.x * z);
  const tz = 2 * (q.x * y - q.y * x);
  out.x = x + w * tx + q.y * tz - q.z * ty;
  out.y = y + w * ty + q.z * tx - q.x * tz;
  out.z = z + w * tz + q.x * ty - q.y * tx;
  return out;
}

/** Takes a vector from a thing's own frame into the world's. */
export function rotate(out: Vec3, q: Quaternion, x: number, y: number, z: number): Vec3 {
  return rotateBy(out, q, q.w, x, y, z);
}

/** Takes a vector from the world's frame into a thing's own. */
export function unrotate(out: Vec3, q: Quaternion, x: number, y: number, z: number): Vec3 {
  return rotateBy(out, q, -q.w, x, y, z);
}
