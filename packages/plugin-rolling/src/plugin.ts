import { definePlugin, fromPackage } from '@splodge/kernel';
import { bodies as bodiesPlugin } from '@splodge/plugin-bodies';
import { type Drop, paper as paperPlugin } from '@splodge/plugin-paper';
import manifest from '../package.json';
import { ballKind, roll } from './ball-kind';
import { BALLS } from './balls';
import { addCars } from './car';
import { Coats } from './coats';
import { BALL } from './figures';
import { followOven } from './oven';
import { patchArea } from './patches';
import { followPunctures } from './punctures';
import { type Ball, Skin } from './skin';
import { GLASS } from './stuff';
import { addTyres } from './tyre';
import type { Tyre } from './tyre/tyre';

/** Steps for which a landing shows. */
const SQUASH_STEPS = 8;
const SORT_OF: ReadonlyMap<string, number> = new Map(BALLS.map(({ id }, at) => [id, at]));

export const rolling = definePlugin({
  id: 'rolling',
  ...fromPackage(manifest),
  state: () => ({ tyres: [] as Tyre[] }),

  setup(context): void {
    const bodies = context.require(bodiesPlugin);
    const paper = context.require(paperPlugin);
    const coats = new Coats(paper);
    const skins = BALLS.map((sort) => new Skin(sort, paper, coats));
    for (const [at, sort] of BALLS.entries()) bodies.define(ballKind(context, sort, skins[at]));
    addCars(context, bodies, paper);
    addTyres(context, paper);
    paper.materials.add(GLASS);
    followOven(context, bodies, paper);
    followPunctures(context, bodies, paper);

    const balls = bodies.follow((body): body is Ball => SORT_OF.has(body.kind));
    context.on(paper.hooks.catchDrop, (drop: Drop) => {
      for (let at = 0; at < balls.length; at++) {
        const body = balls[at];
        const x = drop.x - body.x;
        if (Math.abs(x) >= body.radius) continue;
        const y = drop.y - body.y;
        const z = drop.z - body.z - body.radius;
        // Its own splash starts beneath it, and flies clear.
        if (x * x + y * y + z * z >= body.radius * body.radius || drop.owner === body.owner)
          continue;
        const sort = SORT_OF.get(body.kind);
        if (sort === undefined) continue;
        skins[sort].catch(body, x, y, z || 1, drop.load);
        return true;
      }
      return undefined;
    });

    context.on(context.hooks.show, (list) => {
      for (const body of bodies.all()) {
        const sort = SORT_OF.get(body.kind);
        if (sort === undefined || bodies.isOutOfSight(body)) continue;
        const { data, loads, radius } = body as Ball;
        const sinceLanding = context.clock.step - data.landedAt;
        const { x, y, z } = body;
        // In a crowd it marks the paper by fits and starts, but it must be seen to roll smoothly.
        const {
          x: qx,
          y: qy,
          z: qz,
          w: qw,
        } = roll({ ...data.turn }, radius, body.owedX, body.owedY);
        const squash = data.squash * Math.max(0, 1 - sinceLanding / SQUASH_STEPS);
        const pose = { sort, x, y, z, radius, squash, qx, qy, qz, qw };
        list.add(BALL, pose, loads ? coats.coloursOf(loads, patchArea(radius)) : undefined);
      }
    });
  },
});
