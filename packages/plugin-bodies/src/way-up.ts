import type { Context } from '@splodge/kernel';
import type { Vec2 } from '@splodge/math';
import * as v from 'valibot';
import type { BodiesState } from './roster';

/** A child aims at a picture, so the rules must know which way things are drawn standing. */
export function followWayUp(context: Context & { readonly state: BodiesState }): Readonly<Vec2> {
  const { state } = context;
  const up = { x: 0, y: -1 };
  const follow = (): void => {
    up.x = state.isTurned ? -1 : 0;
    up.y = state.isTurned ? 0 : -1;
  };
  context.on(context.hooks.restored, follow);
  context.on(context.hooks.upright, () => (state.isTurned ? -Math.PI / 2 : undefined));
  context.command({
    id: 'turn',
    fields: { turned: v.optional(v.boolean(), true) },
    run({ turned }) {
      if (turned) state.isTurned = true;
      else delete state.isTurned;
      follow();
    },
  });
  return up;
}
