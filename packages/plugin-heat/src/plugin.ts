import {
  type Contact,
  definePlugin,
  fromPackage,
  gapToFoot,
  SyncBailHook,
  SyncHook,
} from '@splodge/kernel';
import { air } from '@splodge/plugin-air';
import { paper, ROOM_TEMPERATURE } from '@splodge/plugin-paper';
import manifest from '../package.json';
import type { Heat, HeatHooks } from './api';
import { followFire, reachOf } from './burning';
import { followChambers } from './chamber';
import { giveOffHotAir } from './hot-air';
import { Matter } from './matter';
import { Patches } from './patches';
import { ICE } from './rules';
import { Shelters } from './shelters';
import { showHeat } from './show';
import { Spills } from './spills';
import { freshState, LAYERS, SCRATCH } from './state';
import { Tongues } from './tongues';
import { hairDryer, match } from './tools';
import { Warmth } from './warmth';

/** Seconds: the time constant of paper under a warm foot. Tuned so that a moving iron does not scorch. */
const CONDUCTION = 0.14;
/** A foot higher than this, in cells, warms nothing. */
const TOUCHING = 2;
/** Ahead of the paper's own answer to a skip, so that ice has thawed in time to dry. */
const BEFORE_PAPER = -1;

export const heat = definePlugin({
  id: 'heat',
  ...fromPackage(manifest),
  layers: LAYERS,
  scratch: SCRATCH,
  state: freshState,

  setup(context): Heat {
    const { state, layers } = context;
    const sheet = context.require(paper);
    const wind = context.require(air);
    const hooks: HeatHooks = Object.freeze({
      shelter: new SyncHook(['shelter', 'mayMatter']) as HeatHooks['shelter'],
      kindle: new SyncHook(['x', 'y', 'radius']) as HeatHooks['kindle'],
      raiseFlame: new SyncBailHook(['x', 'y', 'radius']) as HeatHooks['raiseFlame'],
      bake: new SyncHook(['celsius']) as HeatHooks['bake'],
    });
    const smoke = wind.carry(layers.smoke, { fadesIn: 2.2, spreads: 20, repels: 1.5 });
    const steam = wind.carry(layers.steam, { fadesIn: 0.9, spreads: 30, repels: 0.5 });
    const warmth = new Warmth(context);
    const matter = new Matter(context, sheet, steam, smoke);
    const spills = new Spills(context, sheet, warmth);
    const patches = new Patches(context);
    const burning = followFire({
      context,
      paper: sheet,
      air: wind,
      warmth,
      patches,
      smoke,
      steam,
      hooks,
    });

    sheet.materials.add(ICE);
    followChambers(context, hooks, (seconds) => matter.feel(seconds));
    giveOffHotAir(context, wind);
    showHeat(context, warmth, new Tongues(context, patches, wind, new Shelters(hooks.shelter)));

    context.onStep(
      'fields',
      () => {
        // The oven and the freezer bring a puddle to their own temperature.
        if (state.chamber) state.spills.length = 0;
        spills.step();
        warmth.step();
        matter.step();
      },
      { after: ['air'] },
    );
    context.on(sheet.hooks.spill, (spill) => spills.add(spill));
    context.on(sheet.hooks.weather, (weather) => {
      matter.noticeGoop();
      matter.hurryDrying(weather);
    });
    context.on(
      context.hooks.skip,
      (seconds) => {
        burning.skip(seconds);
        spills.cool(seconds);
        warmth.skip(seconds);
        matter.noticeGoop();
        matter.skip(seconds);
      },
      BEFORE_PAPER,
    );

    let foot: Contact;
    const underFoot = (x: number, y: number): number =>
      0.9 - gapToFoot(foot, x, y) / layers.warmth.cell;
    context.onContact('flames', (contact) => {
      if (contact.warmth === 0 || contact.z > TOUCHING) return;
      foot = contact;
      const x = contact.x - contact.sweptX / 2;
      const y = contact.y - contact.sweptY / 2;
      const celsius = ROOM_TEMPERATURE + contact.warmth;
      warmth.pullUnder(x, y, reachOf(contact), celsius, CONDUCTION, underFoot);
    });

    const api: Heat = {
      hooks,
      smoke,
      steam,
      get isAwake() {
        return state.isWarm || state.ambient !== 0;
      },
      temperatureAt: warmth.at.bind(warmth),
      warm: warmth.warm.bind(warmth),
      light: burning.light,
      isBurning: burning.isBurning,
      mayBurn: burning.mayBurn,
    };
    context.tool(hairDryer(context, wind, api));
    context.tool(match(context, api));
    return api;
  },
});
