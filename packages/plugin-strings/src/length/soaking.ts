import { nearestCell } from '@splodge/kernel';
import { clamp, exp, hypot, lerp } from '@splodge/math';
import { isEmpty, LOAD_SIZE, type Paper, volumeOf } from '@splodge/plugin-paper';
import { RADIUS, type Rope } from './rope';
import type { Solver } from './solver';

/** Cells³ that one point can hold. */
const CAPACITY = 9;
/** The share of wet paint that a clean point lifts for each cell that it slides. Tuned by eye. */
const THIRST = 0.1;
/** Cells of sliding over which a point prints most of what it carries. */
const CARRY = 45;
/** Cells between touches of the paper, and the most touches for one point in a step. */
const TOUCH_SPACING = 2;
const MOST_TOUCHES = 5;
/** A slow point touches the paper less often, for as much longer, but at least once in so many steps. */
const LONGEST_WAIT = 64;
/** A point that has moved less than this, in cells, is lying still. */
const LEAST_SLID = 0.02;

/** Each point picks up paint and prints it, by the distance that it slides. */
export class Soaking {
  private readonly uptake = { water: 0, goop: 0, dust: 0, colour: 0, depth: 1 };

  constructor(private readonly paper: Paper) {}

  /** Call it after the solver's step. With more `turns`, a point touches the paper that much less often. */
  rub(rope: Rope, { fromX, fromY }: Solver, step: number, turns: number): void {
    const spacing = turns * TOUCH_SPACING;
    const { paper, uptake } = this;
    for (let point = 0; point < rope.count; point++) {
      const slid = hypot(rope.x[point] - fromX[point], rope.y[point] - fromY[point]);
      if (slid < LEAST_SLID) continue;
      const wait = clamp(Math.floor(spacing / slid), 1, LONGEST_WAIT);
      if ((step + point) % wait !== 0) continue;
      const at = point * LOAD_SIZE;
      const touches = Math.min(MOST_TOUCHES, Math.ceil(slid / spacing));
      const each = (wait * slid) / touches;
      for (let touch = 1; touch <= touches; touch++) {
        const x = lerp(fromX[point], rope.x[point], touch / touches);
        const y = lerp(fromY[point], rope.y[point], touch / touches);
        if (!paper.isBareAt(nearestCell(x, y))) {
          const room = Math.max(0, 1 - volumeOf(rope.loads, at) / CAPACITY);
          uptake.water = uptake.goop = uptake.dust = room * (1 - exp(-THIRST * each));
          uptake.colour = 0.3 * uptake.water;
          paper.pickUp(x, y, RADIUS, rope.loads, uptake, at);
        }
        if (!isEmpty(rope.loads, at))
          paper.print(x, y, RADIUS, rope.loads, 1 - exp(-each / CARRY), at);
      }
    }
  }
}
