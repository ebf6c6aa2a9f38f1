import { type Context, cellAt, isOnPage, type Tool } from '@splodge/kernel';
import type { Paper } from '@splodge/plugin-paper';
import { colourOf } from '../marks/sweep-spots';
import { fillOpen, fillWall } from './filling';
import { type Ground, groundAt, wallFinder } from './ground';
import { IN_WALL, planPour } from './plan';
import { survey } from './survey';

/** Paint that is still spreading. The layer `pour` has its plan, and a cell is cleared as it is filled. */
interface Pour {
  readonly colour: number;
  readonly ground: Ground;
  readonly steps: number;
  done: number;
}

export interface BucketState {
  pour: Pour | null;
}

export const BUCKET_LAYERS = { pour: { type: 'u8' } } as const;

export function bucket(
  context: Context<BucketState, typeof BUCKET_LAYERS>,
  { marks }: Paper,
): Tool {
  const { state } = context;
  const plan = context.layers.pour;

  const spread = (pour: Pour): void => {
    pour.done++;
    for (const place of [0, IN_WALL]) {
      const due = pour.done + place;
      for (let cell = plan.data.indexOf(due); cell >= 0; cell = plan.data.indexOf(due, cell)) {
        plan.data[cell] = 0;
        plan.touch(plan.tileOf(cell));
        if (place === 0) fillOpen(marks, cell, pour.colour);
        else fillWall(marks, cell, pour.colour, pour.ground);
      }
    }
    if (pour.done === pour.steps) state.pour = null;
  };
  const finish = (): void => {
    while (state.pour) spread(state.pour);
  };

  context.onStep('matter', () => {
    if (state.pour) spread(state.pour);
  });
  context.on(context.hooks.skip, finish, { before: ['paper'] });

  return {
    id: 'bucket',
    down(gesture) {
      const { x, y, owner } = gesture;
      if (!isOnPage(x, y)) return;
      const colour = colourOf(gesture);
      context.sound('bucket', x, y, 0.2, owner);
      // A second tap on paint that is still spreading should not hurry it.
      const isOwn = plan.data[cellAt(x, y)] > 0 || groundAt(marks, x, y).coat === colour;
      if (state.pour?.colour === colour && isOwn) return;
      // The new pour must see where the last one ends.
      finish();
      const ground = groundAt(marks, x, y);
      const steps = planPour(survey(wallFinder(marks, ground), x, y), x, y, plan.data);
      if (steps === 0) return;
      plan.touchAll();
      state.pour = { colour, ground, steps, done: 0 };
      spread(state.pour);
    },
  };
}
