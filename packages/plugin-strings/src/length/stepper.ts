import { type Contact, gapToFoot } from '@splodge/kernel';
import { hypot, turnsFor, type Vec2 } from '@splodge/math';
import type { Bodies } from '@splodge/plugin-bodies';
import type { Paper } from '@splodge/plugin-paper';
import type { StringsContext } from '../state';
import { Obstacles } from './obstacles';
import { drag, GRIP, type Rope, WAKEFUL } from './rope';
import { Soaking } from './soaking';
import { Solver } from './solver';
import { tow } from './towing';

/** Cells a step. Less than this is lying still. */
const STILL = 1e-5;
/** Steps that it gets to work its way out from between things. If it is pinched, it would shiver there for ever. */
const WRIGGLES_FOR = 32;
/** A rubbing foot drags a string if it is this low, in cells, and presses at least as a sponge does. */
const TOUCHING = 1;
const DRAGS_FROM = 0.4;
/** When more than so many are moving, each touches the paper less often. */
const CROWD = { each: 4, mostTurns: 4 } as const;
/** It is heard from this many cells a step, and no louder above the second. */
const SLOWEST_HEARD = 0.5;
const FASTEST_HEARD = 12;
const LOUDEST = 0.06;
const STEPS_BETWEEN_SOUNDS = 8;

/** Wakes strings, moves those that are awake, and lets them sleep. */
export class Stepper {
  private readonly obstacles: Obstacles;
  private readonly solver: Solver;
  private readonly soaking: Soaking;

  constructor(
    private readonly context: StringsContext,
    paper: Paper,
    bodies: Bodies | undefined,
    private readonly slope: Readonly<Vec2>,
  ) {
    this.obstacles = new Obstacles(bodies);
    this.solver = new Solver(this.obstacles);
    this.soaking = new Soaking(paper);
  }

  /** Call it before loose things move, since one that has just been set down falls asleep then. */
  wake(): void {
    const { obstacles, slope } = this;
    const { ropes } = this.context.state;
    if (ropes.length > 0) obstacles.survey(true);
    for (let at = 0; at < ropes.length; at++) {
      const rope = ropes[at];
      if (rope.awake === WAKEFUL) continue;
      const isNewSlope = slope.x !== rope.slopeX || slope.y !== rope.slopeY;
      obstacles.gather(rope, 0);
      if (obstacles.isAny || (isNewSlope && hypot(slope.x, slope.y) > GRIP)) rope.awake = WAKEFUL;
    }
  }

  step(): void {
    const { ropes } = this.context.state;
    const awake = ropes.filter((rope) => rope.awake > 0);
    if (awake.length === 0) return;
    this.obstacles.survey(false);
    const turns = turnsFor(awake.length, CROWD.each, CROWD.mostTurns);
    for (const rope of awake) this.move(rope, turns);
  }

  /** A foot that rubs takes one point along: the one under it that is nearest to where it set out. */
  read(foot: Contact): void {
    if (foot.slip === 0 || foot.z > TOUCHING || foot.pressure < DRAGS_FROM) return;
    const { ropes } = this.context.state;
    for (let at = 0; at < ropes.length; at++) {
      const rope = ropes[at];
      const point = pointUnder(foot, rope);
      if (point < 0) continue;
      const x = rope.x[point] + foot.slip * foot.sweptX;
      const y = rope.y[point] + foot.slip * foot.sweptY;
      drag(rope, { owner: foot.owner, point, x, y });
    }
  }

  private move(rope: Rope, turns: number): void {
    const { context, slope, solver } = this;
    rope.slopeX = slope.x;
    rope.slopeY = slope.y;
    const furthest = solver.step(rope, slope);
    if (furthest > STILL && solver.isDriven) rope.awake = WAKEFUL;
    else rope.awake = Math.max(0, rope.awake - (furthest > STILL ? WAKEFUL / WRIGGLES_FOR : 1));
    this.soaking.rub(rope, solver, context.clock.step, turns);
    if (solver.drawn > 0) for (const body of this.obstacles.gathered()) tow(rope, solver, body);

    if (furthest < SLOWEST_HEARD || context.clock.step % STEPS_BETWEEN_SOUNDS !== 0) return;
    const briskness = Math.sqrt(Math.min(1, furthest / FASTEST_HEARD));
    const middle = rope.count >> 1;
    context.sound(
      'string-slide',
      rope.x[middle],
      rope.y[middle],
      LOUDEST * briskness,
      rope.owner,
      0.8 + 0.5 * briskness,
    );
  }
}

function pointUnder(foot: Contact, { count, x, y }: Rope): number {
  let found = -1;
  let nearest = 2 * (foot.radius + foot.halfLength) + hypot(foot.sweptX, foot.sweptY);
  const fromX = foot.x - foot.sweptX;
  const fromY = foot.y - foot.sweptY;
  for (let point = 0; point < count; point++) {
    if (Math.abs(x[point] - fromX) >= nearest) continue;
    const distance = hypot(x[point] - fromX, y[point] - fromY);
    if (distance >= nearest || gapToFoot(foot, x[point], y[point]) > 0) continue;
    nearest = distance;
    found = point;
  }
  return found;
}
