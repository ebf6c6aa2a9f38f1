import { definePlugin, type Fields, type SyncHook } from '@splodge/kernel';
import type { Vec2 } from '@splodge/math';
import type { Body } from '@splodge/plugin-bodies';
import { senses } from '@splodge/plugin-senses';
import { version } from '../package.json';
import type { Animal } from './animal';
import { keepFromFlames } from './flames';
import { followLure } from './fly/arrivals';
import { createFly } from './fly/script';
import { Herd } from './herd';
import { keepUnhurt, type RecentPress } from './no-harm';
import { type Perches, sitterOn } from './perches';
import { createPigeon } from './pigeon/script';
import { PLACEHOLDER } from './placeholder';
import { createSnail } from './snail/script';
import type { Species, SpeciesNumbers } from './species';
import { Surroundings } from './surroundings';
import { answerWholePage } from './table';
import { createTool } from './tool';

export interface CreaturesHooks {
  /** Asked in every step while a fly is about, and now and then while none is: offer what it may sit on. */
  readonly perches: SyncHook<[Perches]>;
}

export interface Creatures {
  readonly hooks: CreaturesHooks;
  /** The animal that sits on the perch of this owner, if one does. */
  sitterOn(owner: number): Animal | undefined;
  /** Call it during setup. It declares the kind, and the tool if the species has one. */
  add<Mind, F extends Fields = Record<never, never>>(species: Species<Mind, F>): void;
  /** Oldest first, with any that are off the table. A restore replaces them: keep no reference. */
  readonly animals: readonly Animal[];
  /** The numbers of its species, if it is on the table and its plugin is loaded. */
  numbersOf(animal: Animal): SpeciesNumbers | undefined;
  /** One turns up, with an `arrived` event and none of its own fields. It may start off the page. */
  bring(kind: string, x: number, y: number, angle: number): Animal;
  /** The loose things within `reach` cells of a spot, oldest first, and perhaps others. Do not keep the list. */
  thingsNear(spot: Readonly<Vec2>, reach: number): readonly Body[];
  /** Tells it to go off the page in a unit direction. */
  sendAway(animal: Animal, way: Readonly<Vec2>): void;
}

export const creatures = definePlugin({
  id: 'creatures',
  version,
  requires: { senses: '^1.0.0' },
  uses: {
    air: '^1.0.0',
    bodies: '^1.0.0',
    heat: '^1.0.0',
    paper: '^1.0.0',
    paws: '^1.0.0',
    smells: '^1.0.0',
  },
  state: () => ({
    animals: [] as Animal[],
    presses: [] as RecentPress[],
    swarm: { lure: 0, nearing: 0 },
  }),
  setup(context): Creatures {
    const { state, hooks } = context;
    const around = new Surroundings(context);
    const herd = new Herd(context, context.require(senses), around.things);
    context.onStep('minds', () => herd.step());
    keepUnhurt(context, herd);
    keepFromFlames(context, herd);
    answerWholePage(context, herd);

    context.on(hooks.show, (list) => {
      for (const animal of state.animals) {
        const species = herd.awake(animal);
        if (species) species.show(animal, list);
        else if (animal.offTable === 0) list.add(PLACEHOLDER, animal);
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

    const api: Creatures = {
      hooks: Object.freeze({ perches: around.perches.hook }),
      sitterOn: (owner) => sitterOn(state.animals, owner),
      add(species) {
        const { id, countsAs, fields, tool } = species;
        herd.species.add(species as Species);
        context.kind({
          id,
          countsAs,
          fields,
          check: () => herd.checkRoom(),
          place: (placing) => herd.place(placing),
        });
        if (tool) context.tool(createTool(herd, id, tool.most));
      },
      get animals() {
        return state.animals;
      },
      numbersOf: (animal) => herd.awake(animal),
      bring: (kind, x, y, angle) => herd.bring(kind, x, y, angle),
      thingsNear: (spot, reach) => around.things.near(spot, reach),
      sendAway: (animal, way) => herd.sendAway(animal, way),
    };
    api.add(createPigeon(context, api, around));
    api.add(createFly(context, api, around));
    api.add(createSnail(context, api, around));
    followLure(context, api, around);
    return api;
  },
});
