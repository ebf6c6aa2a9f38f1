import {
  type Command,
  DT,
  field,
  type Parsed,
  STEPS_PER_SECOND,
  TOUCH_FIELDS,
} from '@splodge/kernel';
import { hypot, lerp } from '@splodge/math';
import * as v from 'valibot';
import { sceneSeconds } from './scene';

export const USE_FIELDS = {
  tool: field.name,
  path: v.pipe(v.array(field.point), v.nonEmpty('expected at least one point')),
  seconds: sceneSeconds,
  size: TOUCH_FIELDS.size,
  with: TOUCH_FIELDS.with,
  colour: TOUCH_FIELDS.colour,
  finger: v.optional(TOUCH_FIELDS.finger),
  end: v.optional(v.pipe(v.string(), v.toLowerCase(), v.picklist(['lift', 'cancel'])), 'lift'),
};
export type Use = Parsed<typeof USE_FIELDS>;

/** One finger that follows a path at a steady speed, as the touches that a real one would send. */
export class PathGesture {
  /** It ends this many steps after it comes down. */
  readonly steps: number;
  /** How far along the path each point is. */
  private readonly reached: number[] = [0];

  constructor(
    private readonly use: Use,
    private readonly finger: string,
  ) {
    const { path, seconds } = use;
    this.steps = Math.max(path.length > 1 ? 1 : 0, Math.round(seconds * STEPS_PER_SECOND));
    for (let i = 1; i < path.length; i++) {
      this.reached.push(
        this.reached[i - 1] + hypot(path[i][0] - path[i - 1][0], path[i][1] - path[i - 1][1]),
      );
    }
  }

  /** The touches of the moment `step` steps after it comes down. */
  touchesAt(step: number): Command[] {
    const { tool, path, size, colour, end } = this.use;
    const touch = { finger: this.finger, time: step * DT };
    const touches: Command[] = [];
    if (step === 0) {
      const [x, y] = path[0];
      touches.push({
        do: 'touch',
        ...touch,
        phase: 'down',
        x,
        y,
        tool,
        size,
        colour,
        with: this.use.with,
      });
    } else if (path.length > 1) {
      touches.push({ do: 'touch', ...touch, phase: 'move', ...this.pointAt(step / this.steps) });
    }
    if (step === this.steps)
      touches.push({ do: 'touch', ...touch, phase: end === 'lift' ? 'up' : 'cancel' });
    return touches;
  }

  private pointAt(share: number): { x: number; y: number } {
    const { reached, use } = this;
    const wanted = share * reached[reached.length - 1];
    const next = Math.max(
      1,
      reached.findIndex((length) => length >= wanted),
    );
    const leg = reached[next] - reached[next - 1];
    const along = leg > 0 ? (wanted - reached[next - 1]) / leg : 0;
    const [from, to] = [use.path[next - 1], use.path[next]];
    return { x: lerp(from[0], to[0], along), y: lerp(from[1], to[1], along) };
  }
}
