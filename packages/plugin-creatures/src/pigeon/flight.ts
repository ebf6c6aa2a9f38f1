import { type Context, DT } from '@splodge/kernel';
import { approach, atan2, clamp, hypot, type Vec2, wrapAngle } from '@splodge/math';
import { distanceToGoal, setGoal } from './goals';
import { begin, type Pigeon } from './mind';
import { FLIGHT } from './numbers';
import { beatWings } from './wings';

// Tuned by eye, for a burst up, a glide and a soft landing within two seconds.
/** The share of the gap to the wanted velocity that closes in a step, across and upwards. */
const STEERING = 0.14;
const CLIMBING = 0.2;
/** Cells of height for each cell still to go. */
const GLIDE_SLOPE = 0.75;
/** Cells from the goal at which it beats its wings to brake, and at which it may touch down. */
const FLARE = 22;
const TOUCHDOWN = 5;
/** Cells/s at which it settles. */
const SETTLE = 22;
/** Rad/s. It spins round within a wing beat. */
const TURN = 16;
/** Steps for which it goes straight away from a fright, whatever its goal. */
const BOLT = 10;
/** Steps of flight after which it comes down where it is. Something may be standing on its goal. */
const OVERDUE = 240;

/** Leaves the paper, or changes course if it is up already. */
export function takeOff(pigeon: Pigeon, way: Readonly<Vec2>, speed: number): void {
  const { mind } = pigeon;
  if (mind.act !== 'flying') {
    begin(mind, 'flying');
    pigeon.vz = FLIGHT.jump;
    mind.beat = mind.sway = mind.glance = 0;
    mind.effort = 1;
  }
  mind.age = 0;
  pigeon.vx = way.x * speed;
  pigeon.vy = way.y * speed;
  mind.bolting = speed > 0 ? BOLT : 0;
}

function steer(pigeon: Pigeon, far: number): void {
  const { mind } = pigeon;
  const arriving = Math.min(FLIGHT.cruise, 12 + 2.4 * far, 8 * far);
  const speed = pigeon.isLeaving ? FLIGHT.leave : pigeon.heldBy ? Math.min(420, 4 * far) : arriving;
  const share = far > 0 ? speed / far : 0;
  pigeon.vx += STEERING * ((mind.goalX - pigeon.x) * share - pigeon.vx);
  pigeon.vy += STEERING * ((mind.goalY - pigeon.y) * share - pigeon.vy);
}

function climb(pigeon: Pigeon, far: number): void {
  const onApproach = Math.min(FLIGHT.height, GLIDE_SLOPE * Math.max(0, far - TOUCHDOWN));
  const height = pigeon.heldBy ? Math.max(FLIGHT.hover, onApproach) : onApproach;
  const wanted = 5 * (height - pigeon.z) - (height === 0 ? SETTLE : 0);
  pigeon.vz += CLIMBING * (clamp(wanted, -70, FLIGHT.jump) - pigeon.vz);
}

/** One step in the air. Returns true as it touches down. */
export function fly(context: Context, pigeon: Pigeon): boolean {
  const { mind } = pigeon;
  if (mind.age > OVERDUE && !pigeon.isLeaving && pigeon.z < FLIGHT.height / 2) {
    mind.goalX = pigeon.x;
    mind.goalY = pigeon.y;
  }
  if (mind.bolting > 0) mind.bolting--;
  else {
    steer(pigeon, distanceToGoal(pigeon));
    climb(pigeon, distanceToGoal(pigeon));
  }
  pigeon.x += pigeon.vx * DT;
  pigeon.y += pigeon.vy * DT;
  pigeon.z = Math.max(0, pigeon.z + pigeon.vz * DT);
  if (hypot(pigeon.vx, pigeon.vy) > 20) {
    const turn = wrapAngle(atan2(pigeon.vy, pigeon.vx) - pigeon.angle);
    pigeon.angle = wrapAngle(pigeon.angle + clamp(0.3 * turn, -TURN * DT, TURN * DT));
  }

  const far = distanceToGoal(pigeon);
  const isCoasting = pigeon.vz < 8 && far > FLARE && far < 100 && !pigeon.heldBy;
  beatWings(context, pigeon, isCoasting ? 0 : 1);
  mind.spread = approach(mind.spread, 1, 0.3);
  mind.fan = approach(mind.fan, far < 2 * FLARE || mind.bolting > 0 ? 1 : 0.45, 0.12);
  mind.thrust = approach(mind.thrust, 1.5, 0.5);
  mind.dip = approach(mind.dip, 0, 0.3);
  mind.puff = approach(mind.puff, 0, 0.3);
  return pigeon.z === 0 && far < TOUCHDOWN && !pigeon.heldBy;
}

/** Flutters after the finger. Let go, it lands where the finger was. */
export function follow(pigeon: Pigeon): void {
  pigeon.mind.age = 0;
  pigeon.mind.goalX = pigeon.fingerX;
  pigeon.mind.goalY = pigeon.fingerY;
}

/** Whatever it was following, it lands on the page. */
export function keepGoalOnPage(pigeon: Pigeon): void {
  setGoal(pigeon, pigeon.mind.goalX, pigeon.mind.goalY);
}
