import { definePlugin, fromPackage, isOnPage, SHOW_STAGE, STEPS_PER_SECOND } from '@splodge/kernel';
import { bodies as bodiesPlugin } from '@splodge/plugin-bodies';
import type { creatures as creaturesPlugin } from '@splodge/plugin-creatures';
import type { heat as heatPlugin } from '@splodge/plugin-heat';
import { ONE, paper as paperPlugin } from '@splodge/plugin-paper';
import type { smells as smellsPlugin } from '@splodge/plugin-smells';
import manifest from '../package.json';
import type { Lumps } from './api';
import { Bursts } from './bursts';
import { Eating, pulpOf } from './eating';
import { figureOf } from './figures';
import { Laying } from './laying';
import { type Lump, Sorts } from './lump';
import { type LumpsState, lumpKind } from './lump-kind';
import { MATERIALS } from './materials';
import { isUnder, Pressing } from './pressing';
import { isRolling, turnFor } from './rolling';
import { checkSort, type LumpSort } from './sort';
import { SORTS } from './sorts';
import { mouldOn, spoil } from './spoiling';

/** A skin keeps in some of the smell. Tuned so that a fruit smells clearly stronger once it is burst. */
const THROUGH_SKIN = 0.6;
/** Seconds of the page's own clock between one ageing of food and the next. */
const AGEING = 600;

/** A lump with no speed that is not where it was laid is being squeezed aside, and keeps its seat. */
function seat(lump: Lump): void {
  const { data } = lump;
  const isShifted = lump.x !== data.laid.x || lump.y !== data.laid.y;
  if (isShifted && lump.vx === 0 && lump.vy === 0 && lump.holder === 0) return;
  data.seatX = lump.x;
  data.seatY = lump.y;
}

export const lumps = definePlugin({
  id: 'lumps',
  ...fromPackage(manifest),
  layers: { depth: { type: 'i32' } },
  state: (): LumpsState => ({ dealt: {} }),

  setup(context): Lumps {
    const { depth } = context.layers;
    const bodies = context.require(bodiesPlugin);
    const paper = context.require(paperPlugin);
    const smells = context.optional<typeof smellsPlugin>('smells');
    const heat = context.optional<typeof heatPlugin>('heat');
    const sorts = new Sorts();
    const all = bodies.follow((body) => sorts.isLump(body));
    const laying = new Laying(paper, depth, sorts, all);
    const bursts = new Bursts(context, paper, sorts);
    const pressing = new Pressing(sorts, all, bursts);
    const fallApart = (lump: Lump): void => bursts.burst(lump, 0, 0, 0);
    const eating = new Eating(paper, sorts, all, fallApart);

    const figures = new Map<string, ReturnType<typeof figureOf>>();
    const define = (sort: LumpSort): void => {
      checkSort(sort, paper.materials);
      sorts.add(sort);
      figures.set(sort.id, figureOf(sort));
      bodies.define(lumpKind({ context, paper, laying, lumps: all }, sort));
    };
    for (const material of MATERIALS) paper.materials.add(material);
    for (const sort of SORTS) define(sort);

    // Before the paper reads the same press, so that the foot splashes and ploughs the fresh pulp.
    context.onContact(
      'paper',
      (foot) => {
        // An eraser takes food whole, before it can burst it. A pen or a card is only pushed.
        if (foot.takes === 'everything') {
          const isRubbed = (lump: Lump): boolean =>
            lump.loads !== null && lump.holder === 0 && isUnder(foot, lump, lump.x, lump.y);
          for (const lump of all.filter(isRubbed)) bodies.remove(lump, 'rubbed-out');
        }
        pressing.read(foot);
      },
      { before: ['paper'] },
    );
    // An early stage, because it may cancel the bump that others then read.
    context.on(bodies.hooks.bump, (bump) => pressing.meet(bump), -1);
    context.onStep('forces', () => pressing.forget());

    // What is runny inside, as an egg is, breaks as it is dropped into a cup.
    const crackIntoCup = (lump: Lump): void => {
      if (!pulpOf(paper, sorts, lump)?.moisture) return;
      const cup = bodies.all().find(({ owner }) => owner === lump.inside);
      if (cup?.loads) bursts.emptyInto(lump, cup.loads);
    };
    const settle = (): void => {
      for (let at = all.length - 1; at >= 0; at--) {
        const lump = all[at];
        seat(lump);
        if (lump.inside !== 0) crackIntoCup(lump);
        if (lump.data.volume === 0) bodies.remove(lump, 'burst');
      }
      laying.followAll(context.clock);
    };
    context.onStep('things', settle, { after: ['bodies'] });
    context.on(context.hooks.skip, settle, 1);

    const age = (seconds: number): void => {
      for (const lump of all) spoil(paper, sorts, lump, seconds);
    };
    context.on(context.hooks.skip, age);
    context.onStep('fade', () => {
      if ((context.clock.step + 1) % (AGEING * STEPS_PER_SECOND) === 0) age(AGEING);
    });

    const creatures = context.optional<typeof creaturesPlugin>('creatures');
    creatures?.addFood(eating.asFood(creatures));
    if (smells) {
      context.on(smells.hooks.sources, (sources) => {
        for (const lump of all) {
          const smell = pulpOf(paper, sorts, lump)?.smell;
          const radius = lump.radius + lump.halfLength / 3;
          if (smell) sources.add(lump.x, lump.y, radius, smell, THROUGH_SKIN);
        }
      });
    }
    if (heat) {
      context.on(heat.hooks.bake, (celsius) => {
        for (const lump of all) {
          const cooks = pulpOf(paper, sorts, lump)?.cooks;
          if (cooks && celsius > cooks.above) fallApart(lump);
        }
      });
    }

    context.on(
      context.hooks.show,
      (list) => {
        for (const lump of all) {
          const figure = figures.get(lump.kind);
          if (!figure || lump.data.volume === 0) continue;
          const { x, y, z, owedX, owedY } = lump;
          // In a crowd it marks the paper by fits and starts, but it must be seen to roll smoothly.
          const rolls = z === 0 && isRolling(sorts.of(lump), lump);
          const angle = lump.angle + (rolls ? turnFor(lump, owedX, owedY) : 0);
          const { design, scale } = lump.data;
          list.add(figure, { design, x, y, z, angle, scale, mould: mouldOn(lump) });
        }
      },
      SHOW_STAGE.low,
    );

    return {
      define,
      depth,
      heightAt: (x, y) => (isOnPage(x, y) ? depth.data[depth.indexAt(x, y)] / ONE : 0),
      nearestFood: eating.nearestFood.bind(eating),
      nibble: eating.nibble.bind(eating),
    };
  },
});
