import { definePlugin, fromPackage } from '@splodge/kernel';
import { type Body, bodies as bodiesPlugin } from '@splodge/plugin-bodies';
import manifest from '../package.json';
import { Blows } from './blows';
import { Rocking } from './rocking';
import {
  createStance,
  type Standing,
  type StandingData,
  type StandingKind,
  type Tipping,
} from './stance';

export const tipping = definePlugin({
  id: 'tipping',
  ...fromPackage(manifest),

  setup(context): Tipping {
    const bodies = context.require(bodiesPlugin);
    const blows = new Blows(context);
    const rocking = new Rocking(context, bodies.slope);
    const kinds = new Set<string>();
    const stands = (body: Body): body is Standing => kinds.has(body.kind);
    const standing = bodies.follow(stands);

    context.on(bodies.hooks.bump, (bump) => {
      const { body, other } = bump;
      if (stands(body)) blows.read(bump, body, other, 1);
      if (other && stands(other)) blows.read(bump, other, body, -1);
    });
    context.onStep(
      'things',
      () => {
        for (const body of standing) rocking.step(body);
      },
      { after: ['bodies'] },
    );
    context.on(
      context.hooks.skip,
      () => {
        for (const body of standing) rocking.settle(body);
      },
      { after: ['bodies'] },
    );

    return {
      define<Data extends object>(kind: StandingKind<Data>) {
        kinds.add(kind.id);
        bodies.define<Data & StandingData>({
          isSetDown: true,
          ...kind,
          create: () => ({
            stance: createStance(kind.build.radius, kind.build.height),
            ...kind.create(),
          }),
          added(body, asked) {
            body.data.stance.twist = body.angle;
            kind.added?.(body, asked);
          },
          report(body) {
            const { state, lean } = body.data.stance;
            return { standing: state === 'standing', lean, ...kind.report?.(body) };
          },
        });
      },
    };
  },
});
