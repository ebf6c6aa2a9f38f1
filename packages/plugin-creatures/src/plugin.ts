import { definePlugin, type Fields, type SyncHook } from '@splodge/kernel';
import type { Vec2 } from '@splodge/math';
import { senses } from '@splodge/plugin-senses';
import { version } from '../package.json';
import type { Animal } from './animal';
import { keepFromFlames } from './flames';
import { Herd } from './herd';
import { keepUnhurt, type RecentPress } from './no-harm';
import { type Perches, PerchList, sitterOn } from './perches';
import { createPigeon } from './pigeon/script';
import { PLACEHOLDER } from './placeholder';
import type { Species, SpeciesNumbers } from './species';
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
  /** Tells it to go off the page in a unit direction. */
  sendAway(animal: Animal, way: Readonly<Vec2>): void;
}

export const creatures = definePlugin({
  id: 'creatures',
  version,
  requires: { senses: '^1.0.0' },
  uses: { heat: '^1.0.0' },
  state: () => ({ animals: [] as Animal[], presses: [] as RecentPress[] }),
  setup(context): Creatures {
    const { state, hooks } = context;
    const herd = new Herd(context, context.require(senses));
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

    const perches = new PerchList();
    const api: Creatures = {
      hooks: Object.freeze({ perches: perches.hook }),
      sitterOn: (owner) => sitterOn(state.animals, owner),
      add(species) {
        const { id, fields, tool } = species;
        herd.species.add(species as Species);
        context.kind({ id, fields, place: (placing) => herd.place(placing) });
        if (tool) context.tool(createTool(herd, id, tool.most));
      },
      get animals() {
        return state.animals;
      },
      numbersOf: (animal) => herd.awake(animal),
      bring: (kind, x, y, angle) => herd.bring(kind, x, y, angle),
      sendAway: (animal, way) => herd.sendAway(animal, way),
    };
    api.add(createPigeon(context, api));
    return api;
  },
});
