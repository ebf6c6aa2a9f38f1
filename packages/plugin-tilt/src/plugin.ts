import { DT, definePlugin, field, fromPackage } from '@splodge/kernel';
import type { Vec2 } from '@splodge/math';
import * as v from 'valibot';
import manifest from '../package.json';
import { SHAKE } from './figures';
import { STEEPEST } from './readings';
import { learn, slopeOf } from './rest-pose';
import { addJolt, isNewJolt, type Shake, startShake, stepShake } from './shake';

export interface Tilt {
  /** The one downhill that everything reads, as a tangent, with any jolt of a shake in it. */
  readonly slope: Readonly<Vec2>;
  /** True in each step in which a jolt of a shake begins. */
  readonly isJolted: boolean;
}

interface TiltState {
  /** The sensor's latest reading, and the one that counts as level, in g. */
  reading: Vec2;
  rest: Vec2;
  /** The slope that a `slope` step is holding. */
  held: Vec2 | null;
  shake: Shake;
}

const STEEPNESS = field.between(-STEEPEST, STEEPEST);

export const tilt = definePlugin({
  id: 'tilt',
  ...fromPackage(manifest),
  state: (): TiltState => ({
    reading: { x: 0, y: 0 },
    rest: { x: 0, y: 0 },
    held: null,
    shake: { stepsLeft: 0, angle: 0 },
  }),

  setup(context): Tilt {
    const { state, hooks } = context;
    const slope: Vec2 = { x: 0, y: 0 };

    const findSlope = (): void => {
      if (state.held) Object.assign(slope, state.held);
      else slopeOf(state.rest, state.reading, slope);
      addJolt(state.shake, slope);
    };

    context.onStep('forces', () => {
      learn(state.rest, state.reading, DT);
      stepShake(context, state.shake);
      findSlope();
    });
    context.on(hooks.skip, (seconds) => {
      learn(state.rest, state.reading, seconds);
      state.shake.stepsLeft = Math.max(0, state.shake.stepsLeft - Math.round(seconds / DT));
      findSlope();
    });
    context.on(hooks.restored, findSlope);
    context.on(hooks.look, ({ readings }) => {
      readings.slope = [slope.x, slope.y];
    });
    context.on(hooks.show, (list) => {
      if (state.shake.stepsLeft > 0) list.add(SHAKE, state.shake);
    });

    context.command({
      id: 'tilt',
      // Not x first: the engine would share this record's shape with every vector, and box their numbers.
      fields: { y: STEEPNESS, x: STEEPNESS, rest: v.optional(v.boolean(), false) },
      run({ x, y, rest }) {
        state.reading = { x, y };
        if (rest) state.rest = { x, y };
        state.held = null;
        findSlope();
      },
    });
    context.command({
      id: 'slope',
      fields: { y: STEEPNESS, x: STEEPNESS },
      run({ x, y }) {
        state.held = { x, y };
        findSlope();
      },
    });
    context.command({
      id: 'shake',
      fields: {},
      run() {
        startShake(context, state.shake);
        findSlope();
      },
    });

    return {
      slope,
      get isJolted() {
        return isNewJolt(state.shake);
      },
    };
  },
});
