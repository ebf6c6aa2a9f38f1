import { type Context, DT, PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { atan2, clamp, cos, distance, hypot, sin, type Vec2, wrapAngle } from '@splodge/math';
import type { Creatures, CreaturesEvent, Larder, Soles } from '../public';
import { takeOff } from './flight';
import { distanceToGoal, isBlocked, setGoal } from './goals';
import { begin, type Pigeon } from './mind';
import { BEAK, DIET, WALK } from './numbers';

/** It sees food anywhere on the page, and flies to what is further than the second, landing short by the third. */
const SIGHT = hypot(PAGE_WIDTH, PAGE_HEIGHT);
const TOO_FAR_TO_WALK = 130;
const LANDS_SHORT = 45;
/** Cells from its middle to where its beak strikes, and how far out it may stand. */
const STRIKES_AT = 22;
const NEAR_ENOUGH = 2.5;
/** It trots to food at this many times its walk, and gives up after so many steps. */
const EAGER = 1.6;
const PATIENCE = 240;
/** With more fear than this it has no appetite. That is for about two seconds after a fright. */
const UNEASY = 0.5;
const NOWHERE: Vec2 = { x: 0, y: 0 };

/** A pigeon goes to seeds and crumbs, and pecks them up. */
export class Foraging {
  private readonly larder: Larder;
  private readonly beak: Vec2 = { x: 0, y: 0 };

  constructor(
    private readonly context: Context,
    private readonly creatures: Creatures,
    private readonly soles: Soles,
  ) {
    this.larder = creatures.createLarder(DIET);
  }

  /** Sets off for the food that is nearest to its beak. Says if there was any. */
  tryOn(pigeon: Pigeon): boolean {
    const { mind } = pigeon;
    const find = pigeon.fear < UNEASY && this.larder.look(this.beakOf(pigeon), SIGHT);
    if (!find) return false;
    const far = distance(pigeon, find);
    if (far > TOO_FAR_TO_WALK) {
      const share = 1 - LANDS_SHORT / far;
      takeOff(pigeon, NOWHERE, 0);
      setGoal(
        pigeon,
        pigeon.x + share * (find.x - pigeon.x),
        pigeon.y + share * (find.y - pigeon.y),
      );
      return true;
    }
    mind.goalX = find.x;
    mind.goalY = find.y;
    begin(mind, 'foraging', PATIENCE);
    return true;
  }

  /** Brings its beak over its goal, backwards if it is standing on it. Says if it is there. */
  approach(pigeon: Pigeon): boolean {
    const { mind, radius } = pigeon;
    const turn = wrapAngle(atan2(mind.goalY - pigeon.y, mind.goalX - pigeon.x) - pigeon.angle);
    const ahead = distanceToGoal(pigeon) - STRIKES_AT;
    if (Math.abs(ahead) < NEAR_ENOUGH && Math.abs(turn) < 0.1) return true;
    pigeon.angle = wrapAngle(pigeon.angle + clamp(turn, -WALK.turn * DT, WALK.turn * DT));
    if (ahead > 0 && isBlocked(pigeon, this.creatures.animals)) return false;
    const most = EAGER * WALK.speed * this.soles.pace(pigeon);
    const speed = clamp(ahead / DT, -most / 2, most) * Math.max(0, cos(turn));
    pigeon.vx = speed * cos(pigeon.angle);
    pigeon.vy = speed * sin(pigeon.angle);
    pigeon.x = clamp(
      pigeon.x + pigeon.vx * DT,
      Math.min(pigeon.x, radius),
      Math.max(pigeon.x, PAGE_WIDTH - radius),
    );
    pigeon.y = clamp(
      pigeon.y + pigeon.vy * DT,
      Math.min(pigeon.y, radius),
      Math.max(pigeon.y, PAGE_HEIGHT - radius),
    );
    return false;
  }

  strike(pigeon: Pigeon): void {
    if (this.larder.bite(this.beakOf(pigeon), BEAK) > 0)
      this.context.emit<CreaturesEvent>('pecked', pigeon.id, pigeon.kind);
  }

  private beakOf({ x, y, angle }: Pigeon): Readonly<Vec2> {
    this.beak.x = x + STRIKES_AT * cos(angle);
    this.beak.y = y + STRIKES_AT * sin(angle);
    return this.beak;
  }
}
