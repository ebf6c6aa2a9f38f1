import { definePlugin, field, fromPackage, onceOnPage, SyncBailHook } from '@splodge/kernel';
import type { heat as heatPlugin } from '@splodge/plugin-heat';
import type { paper as paperPlugin } from '@splodge/plugin-paper';
import * as v from 'valibot';
import manifest from '../package.json';
import type { Bodies, BodiesHooks, Body, BodyKind, Build } from './body';
import { followFire } from './burning';
import { PLACEHOLDER } from './figures';
import { Gluing } from './gluing';
import { createOutOfSight, createWaiting, listHazards } from './hazards';
import { createHolding } from './holding';
import { Knocks } from './knocks';
import { moveSmears } from './migrations';
import { type BodiesState, Roster } from './roster';
import { Shoves } from './shove';
import { Stepper } from './stepper';
import { kindTool } from './tool';
import { followWayUp } from './way-up';

/** `z` drops it from that many cells up. */
const PLACE_FIELDS = { z: v.optional(field.between(0, 1000), 0) };

const isRoundAndRolls = ({ halfLength, pull }: Build): boolean => halfLength === 0 && pull < 1;

export const bodies = definePlugin({
  id: 'bodies',
  ...fromPackage(manifest),
  state: (): BodiesState => ({ bodies: [] }),
  migrations: [moveSmears],

  setup(context): Bodies {
    const { hooks } = context;
    const paper = context.optional<typeof paperPlugin>('paper');
    const roster = new Roster(context, paper);
    const knocks = new Knocks(context, roster);
    const up = followWayUp(context);
    const stepper = new Stepper(context, roster, knocks, paper, createWaiting(context, roster, up));
    const shoves = new Shoves(roster, knocks);
    const holding = createHolding(context, roster, up);
    const heat = context.optional<typeof heatPlugin>('heat');
    const gluing = new Gluing(context, roster, paper, heat);
    const isWet = new SyncBailHook(['body']) as BodiesHooks['isWet'];
    if (paper && heat) followFire(context, roster, paper, heat, isWet);

    listHazards(context, roster, up);
    context.onStep('things', () => {
      gluing.step();
      stepper.step();
    });
    context.onContact('loose', (foot) => shoves.read(foot, false));
    context.onContact('airborne', (foot) => shoves.read(foot, true));
    context.on(
      hooks.skip,
      (seconds) => {
        stepper.skip(seconds);
        gluing.pass(seconds);
      },
      { before: ['heat', 'paper', 'tilt'] },
    );
    // A later stage, by when the glue has dried.
    context.on(hooks.skip, () => gluing.pass(0), 1);
    context.on(hooks.restored, () => roster.restored());

    context.on(hooks.look, (look) => {
      for (const [at, body] of roster.bodies.entries()) {
        const { id, kind, x, y, z, vx, vy, vz, radius, angle } = body;
        const known = roster.kindAt[at];
        const holder =
          body.inside === 0 ? undefined : roster.bodies.find(({ owner }) => owner === body.inside);
        // biome-ignore format: one row for what every thing has
        look.add({
          id, kind, x, y, z, vx, vy, vz, radius, angle, held: body.holder !== 0,
          ...(body.glue > 0 && { stuck: true }),
          ...(body.isAlight && { alight: true }),
          ...(holder && { inside: holder.id }),
          ...(known ? known.report?.(body) : { inert: true }),
        });
      }
    });
    context.on(hooks.show, (list) => {
      for (let at = 0; at < roster.bodies.length; at++) {
        if (!roster.kindAt[at]) list.add(PLACEHOLDER, roster.bodies[at]);
      }
    });
    if (paper) {
      context.on(paper.hooks.census, (count) => {
        count(roster.bodies);
        for (const body of roster.bodies) {
          count(body.smear);
          count(roster.kindOf(body)?.carries?.(body));
        }
      });
    }

    return {
      ...holding,
      hooks: Object.freeze({ ...knocks.hooks, isWet }),
      slope: stepper.slope,
      up,
      add: <Data>(kind: BodyKind<Data>, fields: Partial<Body>) =>
        roster.add(kind, fields) as Body<Data>,
      hasRoomFor: (kind) => roster.hasRoomFor(kind),
      follow: (test) => roster.follow(test),
      madeOf: (body) => roster.kindOf(body)?.madeOf,
      isOutOfSight: createOutOfSight(context, roster, up),
      isGlueWet: () => gluing.isWet(),
      updateBond: (bond, shape, seconds) => gluing.update(bond, shape, seconds),
      all: () => roster.bodies,
      remove: (body, door) => roster.remove(body, door),
      define(kind: BodyKind) {
        context.kind({
          id: kind.id,
          countsAs: kind.countsAs ?? (isRoundAndRolls(kind.build) ? ['ball'] : []),
          fields: { ...kind.fields, ...PLACE_FIELDS },
          check() {
            roster.checkRoom();
            kind.check?.();
          },
          place: ({ id, x, y, z, vx, vy, angle, ...asked }) =>
            roster.add(kind, { id, x, y, z, vx, vy, angle }, asked),
        });
        const ordinary = kindTool(context, roster, holding, kind);
        context.tool(
          onceOnPage<unknown>({
            isSpent: ordinary.isSpent,
            ...(kind.tool?.(ordinary) ?? ordinary),
          }),
        );
        roster.define(kind);
      },
    };
  },
});
