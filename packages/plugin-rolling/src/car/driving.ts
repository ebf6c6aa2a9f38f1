import { DT } from '@splodge/kernel';
import { approach, atan2, clamp, cos, hypot, sin, type Vec2, wrapAngle } from '@splodge/math';
import type { Car } from './car';

/** Cells/s, and cells/s². The motor is tuned so that it can just push a full mug along. */
export const TOP_SPEED = 170;
const MOTOR = 450;
/** Cells. It stops with its nose at the finger, and eases off over this much before. */
const ARRIVED = 22;
const EASING = 45;
/** The share of its speed that it keeps when the finger is beside it or behind. */
const TURNING_SHARE = 0.35;
/** Cells: the radius of its tightest turn. Less than `ARRIVED`, so it never circles the finger. */
const TIGHTEST = 16;
/** Radians/s at which it can shuffle round on the spot, and at which it corrects each radian of error. */
const SHUFFLE = 0.4;
const KEENNESS = 7;
/** Radians: the lock of its front wheels, and how far they turn in a step. */
const LOCK = 0.6;
const STEERING = 0.12;
/** Tuned so that it crosses ketchup at about half speed, and glue at a tenth. */
const SINKING = 14;
/** The shares of its speed that a free car loses in a second, along itself and sideways. */
const COASTING = 0.6;
const SKIDDING = 7;

/** Deep goop holds a wheel far harder than a foot: it keeps 1/(1 + k·stickiness²) of its speed. */
function crawlShare(stickiness: number): number {
  return 1 / (1 + SINKING * stickiness * stickiness);
}

/** It turns sharply only while it rolls: at most shuffle + speed/radius, in radians/s. */
function turnRate(error: number, speed: number): number {
  const most = SHUFFLE + Math.abs(speed) / TIGHTEST;
  return clamp(KEENNESS * error, -most, most);
}

function steer({ data }: Car, towards: number): void {
  data.steer = approach(data.steer, clamp(towards, -LOCK, LOCK), STEERING);
}

/** Turns the front wheels towards a point. Returns how far to the right of straight ahead it is. */
export function steerFor(car: Car, { x, y }: Vec2): number {
  const error = wrapAngle(atan2(y - car.y, x - car.x) - car.angle);
  steer(car, hypot(x - car.x, y - car.y) > ARRIVED ? error : 0);
  return error;
}

/** One step under power. The motor makes up for every bump, so the car keeps pushing. */
export function drive(car: Car, target: Vec2, stickiness: number): void {
  const error = steerFor(car, target);
  const eagerness = clamp((hypot(target.x - car.x, target.y - car.y) - ARRIVED) / EASING, 0, 1);
  const ahead = TURNING_SHARE + (1 - TURNING_SHARE) * Math.max(0, cos(error));
  const wanted = TOP_SPEED * Math.sqrt(eagerness) * ahead * crawlShare(stickiness);
  const before = car.vx * cos(car.angle) + car.vy * sin(car.angle);
  // It brakes twice as hard as it pulls.
  const speed = approach(before, wanted, (Math.abs(before) > wanted ? 2 : 1) * MOTOR * DT);
  if (eagerness > 0) car.angle = wrapAngle(car.angle + turnRate(error, speed) * DT);
  car.vx = speed * cos(car.angle);
  car.vy = speed * sin(car.angle);
  car.spin = 0;
  car.awake ||= speed !== 0;
}

/** One step with no motor: it swings round to run the way that it is going, and drifts to a stop. */
export function coast(car: Car, stickiness: number): void {
  const speed = hypot(car.vx, car.vy);
  if (speed === 0) return;
  const bearing = atan2(car.vy, car.vx) - car.angle;
  // A hand leads it nose first. Left alone, it rolls backwards as readily.
  const error = car.holder === 0 ? wrapAngle(2 * bearing) / 2 : wrapAngle(bearing);
  steer(car, cos(bearing) < 0 && car.holder === 0 ? -error : error);
  car.angle = wrapAngle(car.angle + error * Math.min(0.5, (speed * DT) / TIGHTEST));
  if (car.holder !== 0) return;

  const c = cos(car.angle);
  const s = sin(car.angle);
  const along = (car.vx * c + car.vy * s) / (1 + (COASTING * DT) / crawlShare(stickiness));
  const aside = (car.vy * c - car.vx * s) / (1 + SKIDDING * DT);
  car.vx = along * c - aside * s;
  car.vy = along * s + aside * c;
  car.spin /= 1 + SKIDDING * DT;
}
