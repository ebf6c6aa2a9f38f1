import { DT, definePlugin, fromPackage, SHOW_STAGE } from '@splodge/kernel';
import { type Body, type Bump, bodies as bodiesPlugin } from '@splodge/plugin-bodies';
import type { creatures as creaturesPlugin } from '@splodge/plugin-creatures';
import type { heat as heatPlugin } from '@splodge/plugin-heat';
import type { living as livingPlugin } from '@splodge/plugin-living';
import { ONE, paper as paperPlugin, SLOT } from '@splodge/plugin-paper';
import type { smells as smellsPlugin } from '@splodge/plugin-smells';
import type { suds as sudsPlugin } from '@splodge/plugin-suds';
import { tipping as tippingPlugin } from '@splodge/plugin-tipping';
import manifest from '../package.json';
import { CALM_PERIOD, isCalm } from './calm';
import { type Container, isContainer, isOverMouth, type Kit, vesselOf } from './container';
import { drinksIn } from './drinks';
import { Dropping, type DroppingState } from './dropping';
import { LID } from './figures';
import { catchIn } from './filling';
import { containerKind, weigh } from './kind';
import { isLid, LID_KIND, Lids, lidFits } from './lids';
import { Rings } from './ring';
import { showContainers } from './show';
import { giveOffSmell } from './smell';
import { Spilling } from './spilling';
import { Venting } from './venting';
import { VESSELS } from './vessels';
import { bake, cool, prove, warmPaper } from './warmth';

/** Kilograms. A tool as light as this that comes down in a mouth is in the cup, and does not shove it. */
const DIPPING_MASS = 0.2;
/** Ahead of tipping, which reads a bump, and of the paper, which dries what a skip has spilt. */
const FIRST = -1;

function isBeingCapped(body: Body, lid: Body | undefined): boolean {
  return (
    lid !== undefined &&
    isLid(lid) &&
    lid.holder !== 0 &&
    isContainer(body) &&
    lidFits(vesselOf(body))
  );
}

/** Whether a bump is only a child's way of reaching a mouth. */
function isReachingIn(kit: Kit, { body, other, foot }: Bump): boolean {
  if (foot)
    return foot.mass < DIPPING_MASS && isContainer(body) && isOverMouth(kit, body, foot.x, foot.y);
  return other !== undefined && (isBeingCapped(body, other) || isBeingCapped(other, body));
}

export const containers = definePlugin({
  id: 'containers',
  ...fromPackage(manifest),
  state: (): DroppingState => ({ hovering: [] }),

  setup(context): void {
    const { hooks, clock } = context;
    const bodies = context.require(bodiesPlugin);
    const paper = context.require(paperPlugin);
    const tipping = context.require(tippingPlugin);
    const heat = context.optional<typeof heatPlugin>('heat');
    const living = context.optional<typeof livingPlugin>('living');
    const smells = context.optional<typeof smellsPlugin>('smells');
    const kit = { context, paper, up: bodies.up };
    const spilling = new Spilling(kit);
    const venting = new Venting(kit, spilling, context.optional<typeof sudsPlugin>('suds'));
    const rings = new Rings(kit);
    const lids = new Lids(kit, bodies);
    const cups = bodies.follow(isContainer);
    const loose = bodies.follow(isLid);
    const dropping = new Dropping(kit, context.state, bodies, cups);

    for (const vessel of VESSELS) {
      tipping.define({
        ...containerKind(kit, vessel),
        removed: (cup, door) => dropping.emptyOf(cup as Container, door),
      });
    }
    bodies.define(LID_KIND);

    context.onStep(
      'matter',
      () => {
        // Backwards, since a lid that goes on leaves the list.
        for (let at = loose.length - 1; at >= 0; at--) lids.offer(loose[at], cups);
        for (let at = 0; at < cups.length; at++) {
          const cup = cups[at];
          const steps = clock.gestures.length === 0 && isCalm(cup) ? CALM_PERIOD : 1;
          if ((clock.step + at) % steps !== 0) continue;
          rings.step(cup);
          spilling.overflow(cup);
          venting.step(cup, steps * DT);
          lids.step(cup);
          spilling.pour(cup);
          cool(cup, steps * DT);
          if (heat && (clock.step + at) % CALM_PERIOD === 0) warmPaper(heat, cup, CALM_PERIOD);
          if (heat && living) prove(living, heat, cup, steps * DT);
          weigh(cup);
        }
      },
      { before: ['heat', 'paper'] },
    );
    context.onStep('things', () => dropping.step(), { before: ['bodies'] });
    context.onContact('vessels', (foot) => {
      for (let at = 0; at < cups.length; at++) lids.press(cups[at], foot);
    });
    context.on(
      bodies.hooks.isWet,
      (body) => (isContainer(body) && body.loads[SLOT.water] > ONE) || undefined,
    );
    context.on(paper.hooks.catchDrop, (drop) => {
      for (let at = 0; at < cups.length; at++) if (catchIn(kit, cups[at], drop)) return true;
      return undefined;
    });
    context.on(
      bodies.hooks.bump,
      (bump) => {
        if (isReachingIn(kit, bump)) bump.impulse = bump.closing = 0;
      },
      FIRST,
    );
    context.on(
      hooks.skip,
      (seconds) => {
        for (const cup of cups) {
          cool(cup, seconds);
          venting.skip(cup, seconds);
          if (heat && living) prove(living, heat, cup, seconds);
          spilling.drain(cup);
        }
      },
      { stage: FIRST, before: ['heat', 'suds'] },
    );
    context.on(
      hooks.show,
      (list) => {
        showContainers(list, paper, cups);
        for (const lid of loose) list.add(LID, lid);
      },
      SHOW_STAGE.tall,
    );

    const creatures = context.optional<typeof creaturesPlugin>('creatures');
    creatures?.addFood(drinksIn(cups, paper, creatures));
    if (heat) {
      context.on(heat.hooks.bake, (celsius) => {
        for (const cup of cups) bake(paper, cup, celsius);
      });
    }
    if (smells) {
      context.on(smells.hooks.sources, (sources) => {
        for (const cup of cups) giveOffSmell(paper, cup, sources);
      });
    }
  },
});
