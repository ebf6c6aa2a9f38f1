import {
  type DrawList,
  definePlugin,
  field,
  fromPackage,
  type Look,
  SHOW_STAGE,
} from '@splodge/kernel';
import type { air } from '@splodge/plugin-air';
import { createLoad, type Load, type Paper, paper, volumeOf } from '@splodge/plugin-paper';
import * as v from 'valibot';
import manifest from '../package.json';
import { Bubbles } from './bubbles';
import { bubbleFigure, foamFigure, popFigure } from './figures';
import { A_HEAP, Foam, radiusOf } from './foam';
import { Lather } from './lather';
import { Piling } from './piling';
import type { SudsState } from './state';
import { wand } from './wand';

export type * from './events';

export interface Suds {
  /** Whips a share of a load into foam on a disc of paper, with so many cells³ of gas. Soap makes it last. */
  froth(
    x: number,
    y: number,
    radius: number,
    load: Load,
    share: number,
    gas: number,
    at?: number,
  ): void;
}

/** Gas from the paper rises within this many cells of where it is reported. */
const FIZZ_RADIUS = 6;
/** Cells³ of gas that one of liquid can hold. */
const GAS_PER_LIQUID = 40;
/** Cells³. Less would not show, so it comes as this much, and that much less often. In a heap it takes more. */
const LEAST_GAS = 8;

function report(look: Look, { foam, bubbles }: SudsState): void {
  for (const { id, x, y, z, vx, vy, radius } of bubbles)
    look.add({ id, kind: 'bubble', x, y, z, vx, vy, radius });
  const [left, top, width, height] = look.rect;
  const inside = foam.filter(
    ({ x, y }) => x >= left && y >= top && x < left + width && y < top + height,
  );
  look.readings.foam = inside.reduce((sum, { gas }) => sum + gas, 0);
}

function show(list: DrawList, { foam, bubbles, pops }: SudsState, sheet: Paper): void {
  const pose = { x: 0, y: 0, z: 0, radius: 0, luck: 0, colour: 0, cover: 0 };
  // Back to front by something that stays the same, or overlaps would flicker as dollops move.
  for (const dollop of [...foam].sort((a, b) => a.luck - b.luck)) {
    const shown = sheet.colourOf(dollop.liquid, 1 + volumeOf(dollop.liquid));
    pose.x = dollop.x;
    pose.y = dollop.y;
    pose.z = dollop.crowding;
    pose.radius = radiusOf(dollop);
    pose.luck = dollop.luck;
    pose.colour = shown & 0xffffff;
    pose.cover = (shown >>> 24) / 255;
    list.add(foamFigure, pose);
  }
  for (const bubble of bubbles) list.add(bubbleFigure, bubble);
  for (const pop of pops) list.add(popFigure, pop);
}

export const suds = definePlugin({
  id: 'suds',
  ...fromPackage(manifest),
  state: (): SudsState => ({ foam: [], bubbles: [], pops: [] }),

  setup(context): Suds {
    const { state, hooks } = context;
    const sheet = context.require(paper);
    const wind = context.optional<typeof air>('air');
    const foam = new Foam(context, sheet);
    const piling = new Piling(wind);
    const bubbles = new Bubbles(context, sheet, wind);
    const lather = new Lather(context, sheet, wind, foam, bubbles);

    const lifted = createLoad();
    const uptake = { water: 0.5, goop: 0, dust: 0, colour: 0, depth: 0 };
    context.on(sheet.hooks.gas, ({ x, y, volume: made, soap }) => {
      const least = LEAST_GAS * Math.max(1, state.foam.length / A_HEAP);
      if (made < least && !context.dice.chance(made / least)) return;
      const volume = Math.max(made, least);
      uptake.depth = volume / GAS_PER_LIQUID / (uptake.water * Math.PI * FIZZ_RADIUS * FIZZ_RADIUS);
      sheet.pickUp(x, y, FIZZ_RADIUS, lifted, uptake);
      foam.froth(x, y, FIZZ_RADIUS, lifted, 1, volume, 0, soap);
    });
    context.on(sheet.hooks.census, (count) => {
      for (const { liquid } of state.foam) count(liquid);
    });

    context.onStep('things', () => {
      piling.step(state.foam, context.clock.step);
      foam.step();
      lather.blow();
      bubbles.step();
    });
    context.onContact('bubbles', (contact) => bubbles.press(contact));
    context.onContact('foam', (contact) => {
      foam.press(contact);
      lather.stir(contact);
    });
    // Before the paper's own turn, so that what drains during a skip also dries during it.
    context.on(
      hooks.skip,
      (seconds) => {
        foam.skip(seconds);
        bubbles.skip(seconds);
      },
      -1,
    );

    context.tool(wand(context, bubbles));
    context.kind({
      id: 'bubble',
      fields: { radius: v.optional(field.between(2, 40), 10) },
      place: (placing) => bubbles.add(placing),
    });
    context.on(hooks.look, (look) => report(look, state));
    context.on(hooks.show, (list) => show(list, state, sheet), SHOW_STAGE.draped);
    return { froth: foam.froth.bind(foam) };
  },
});
