import { definePlugin, fromPackage, SyncHook } from '@splodge/kernel';
import type { Vec2 } from '@splodge/math';
import type { air as airPlugin } from '@splodge/plugin-air';
import type { heat as heatPlugin } from '@splodge/plugin-heat';
import type { paper as paperPlugin } from '@splodge/plugin-paper';
import { senses } from '@splodge/plugin-senses';
import type { Sniff, smells as smellsPlugin } from '@splodge/plugin-smells';
import manifest from '../package.json';
import type { Animal } from './animal';
import type { Creatures, CreaturesHooks } from './api';
import { Coats } from './coats';
import { addFly, createSwarm } from './fly';
import type { Swarm } from './fly/arrivals';
import type { FoodSource } from './food/diet';
import { DISHES } from './food/dishes';
import { Heaps } from './food/heaps';
import { EMPTY_LARDER, StockedLarder } from './food/larder';
import { Herd } from './herd';
import { LooseThings } from './loose-things';
import { NapTime, type NapTimeState } from './nap-time';
import { keepUnhurt, type RecentPress } from './no-harm';
import { PerchList, sitterOn } from './perches';
import { addPigeon } from './pigeon';
import { PLACEHOLDER } from './placeholder';
import { keepFromFlames } from './safety/fire';
import { KeepingClear } from './safety/keeping-clear';
import { addSnail } from './snail';
import { Soles } from './soles';
import type { Species } from './species';
import { answerWholePage } from './table';
import { createTool } from './tool';

interface CreaturesState extends NapTimeState {
  animals: Animal[];
  presses: RecentPress[];
  swarm: Swarm;
}

const NO_SMELL: Sniff = { x: 0, y: 0, liked: 0, disliked: 0 };

export const creatures = definePlugin({
  id: 'creatures',
  ...fromPackage(manifest),
  state: (): CreaturesState => ({ animals: [], presses: [], swarm: createSwarm() }),
  setup(context): Creatures {
    const { state, hooks } = context;
    const air = context.optional<typeof airPlugin>('air');
    const smells = context.optional<typeof smellsPlugin>('smells');
    const wind: Vec2 = { x: 0, y: 0 };
    const perches = new PerchList();
    const things = new LooseThings(context);
    const herd = new Herd(context, context.require(senses), things);
    const napTime = new NapTime(context, herd);
    context.onStep('minds', () => {
      napTime.step();
      herd.step();
    });
    const coats = new Coats(context, herd);
    context.onStep('fade', () => coats.drip());
    context.onContact('creatures', (contact) => coats.touch(contact));
    keepUnhurt(context, herd);
    const heat = context.optional<typeof heatPlugin>('heat');
    const keepingClear = new KeepingClear(context, herd, things, heat?.smoke);
    context.onStep('fade', () => keepingClear.step(), { before: ['heat'] });
    context.on(
      hooks.holdBlow,
      (foot, picture) => keepingClear.holdsBlow(foot, picture) || undefined,
    );
    context.on(hooks.wouldHold, (picture) => keepingClear.isAnyUnder(picture) || undefined);
    if (heat) keepFromFlames(context, herd, heat);
    answerWholePage(context, herd);

    context.on(hooks.show, (list) => {
      for (const animal of state.animals) {
        const species = herd.awake(animal);
        if (species) {
          species.show(animal, list);
          coats.show(animal, species, list);
        } else if (animal.offTable === 0) list.add(PLACEHOLDER, animal);
      }
    });
    context.on(hooks.look, (look) => {
      for (const animal of state.animals) {
        if (animal.offTable > 0) continue;
        const { id, kind, x, y, z, vx, vy, radius, halfLength, angle, fear } = animal;
        const species = herd.awake(animal);
        const own = species ? species.report?.(animal) : { inert: true };
        look.add({ id, kind, x, y, z, vx, vy, radius, halfLength, angle, fear, ...own });
      }
    });

    const paper = context.optional<typeof paperPlugin>('paper');
    const sources: FoodSource[] = [];
    const kitchen = paper && { paper, heat, sources, heaps: new Heaps(paper) };
    const toys = new SyncHook(['show']) as CreaturesHooks['toys'];

    const api: Creatures = {
      hooks: Object.freeze({ perches: perches.hook, toys }),
      perches,
      sitterOn: (owner) => sitterOn(state.animals, owner),
      add(species) {
        const { id, countsAs, fields, tool } = species;
        herd.species.add(species as Species);
        context.kind({
          id,
          countsAs,
          fields,
          check() {
            herd.checkRoom();
            species.check?.();
          },
          place(placing) {
            napTime.putOff();
            herd.place(placing);
          },
        });
        if (tool) context.tool(createTool(context, herd, id, tool.most));
      },
      get animals() {
        return state.animals;
      },
      numbersOf: (animal) => herd.awake(animal),
      doingOf: (animal) => herd.awake(animal)?.report?.(animal).doing?.toString(),
      outlineOf: (animal) => herd.outlineOf(animal),
      isSplashed: (animal) => coats.isSplashed(animal),
      settleOn: (thing) => coats.settle(thing),
      bring: (kind, x, y, angle) => herd.bring(kind, x, y, angle),
      thingsNear: (spot, reach) => things.near(spot, reach),
      topAt: (x, y) => things.topAt(x, y),
      windAt: ({ x, y }) => air?.windAt(x, y, wind) ?? wind,
      sniff: (nose, { x, y }) => smells?.sniff(nose, x, y) ?? NO_SMELL,
      createSoles: (spec) => new Soles(context, spec),
      createLarder: (diet) => (kitchen ? new StockedLarder(kitchen, diet) : EMPTY_LARDER),
      addFood(source) {
        sources.push(source);
      },
      dishes: DISHES,
      remove: (animal) => herd.remove(animal),
      sendAway: (animal, way) => herd.sendAway(animal, way),
    };
    addPigeon(context, api);
    addFly(context, api);
    addSnail(context, api);
    return api;
  },
});
