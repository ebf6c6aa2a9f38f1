import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { clamp, cos, hypot, sin, TAU } from '@splodge/math';
import type { Animal } from '../public';
import type { Pigeon } from './mind';
import { ELBOW_ROOM, MARGIN } from './numbers';

const WAYS = 16;

export function setGoal({ mind }: Pigeon, x: number, y: number): void {
  mind.goalX = clamp(x, MARGIN, PAGE_WIDTH - MARGIN);
  mind.goalY = clamp(y, MARGIN, PAGE_HEIGHT - MARGIN);
}

export function distanceToGoal({ x, y, mind }: Pigeon): number {
  return hypot(mind.goalX - x, mind.goalY - y);
}

/** Whether another animal is near the goal, or another pigeon is making for it. */
function isGoalTaken(pigeon: Pigeon, animals: readonly Animal[]): boolean {
  const { goalX, goalY } = pigeon.mind;
  for (const other of animals) {
    if (other === pigeon) continue;
    const { mind } = other as Pigeon;
    const isBound = other.kind === pigeon.kind && (mind.act === 'flying' || mind.act === 'walking');
    const x = isBound ? mind.goalX : other.x;
    const y = isBound ? mind.goalY : other.y;
    if (hypot(x - goalX, y - goalY) < ELBOW_ROOM) return true;
  }
  return false;
}

/** Picks a free spot about `far` cells off, as nearly towards `angle` as the page's edges allow. */
export function chooseGoal(
  pigeon: Pigeon,
  animals: readonly Animal[],
  angle: number,
  far: number,
): void {
  for (let way = 0; way <= WAYS; way++) {
    // Left and right by turns, ever wider. With no room anywhere, it ends on its first choice.
    const swerve = way === WAYS ? 0 : ((way & 1 ? way + 1 : -way) / 2) * (TAU / WAYS);
    setGoal(pigeon, pigeon.x + far * cos(angle + swerve), pigeon.y + far * sin(angle + swerve));
    if (distanceToGoal(pigeon) > 0.6 * far && !isGoalTaken(pigeon, animals)) return;
  }
}

/** Whether another animal on the ground stands close in front of it. */
export function isBlocked(pigeon: Pigeon, animals: readonly Animal[]): boolean {
  const x = pigeon.x + pigeon.radius * cos(pigeon.angle);
  const y = pigeon.y + pigeon.radius * sin(pigeon.angle);
  for (const other of animals) {
    const isStanding = other !== pigeon && other.z === 0 && other.offTable === 0;
    if (isStanding && hypot(other.x - x, other.y - y) < pigeon.radius + other.radius) return true;
  }
  return false;
}
