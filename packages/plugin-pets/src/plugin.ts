import { definePlugin, fromPackage } from '@splodge/kernel';
import type { bodies as bodiesPlugin } from '@splodge/plugin-bodies';
import { creatures as creaturesPlugin } from '@splodge/plugin-creatures';
import type { heat } from '@splodge/plugin-heat';
import { paper } from '@splodge/plugin-paper';
import { paws } from '@splodge/plugin-paws';
import type { smells } from '@splodge/plugin-smells';
import manifest from '../package.json';
import { createCat } from './cat/character';
import { CAT } from './cat/numbers';
import { createDog } from './dog/character';
import { DOG } from './dog/numbers';
import { Kit, type PetsState, type Surroundings } from './kit';
import { addLaser } from './laser';
import { Obstacles } from './obstacles';
import { createSpecies } from './species';

export const pets = definePlugin({
  id: 'pets',
  ...fromPackage(manifest),
  state: (): PetsState => ({ dots: [], isTold: false, card: null }),

  setup(context): void {
    const creatures = context.require(creaturesPlugin);
    const bodies = context.optional<typeof bodiesPlugin>('bodies');
    const world: Surroundings = {
      context,
      creatures,
      bodies,
      obstacles: new Obstacles(creatures, bodies),
      paper: context.require(paper),
      paws: context.require(paws),
      heat: context.optional<typeof heat>('heat'),
      smells: context.optional<typeof smells>('smells'),
    };
    const cat = new Kit(world, CAT);
    const dog = new Kit(world, DOG);
    creatures.add(createSpecies(cat, createCat(cat)));
    creatures.add(createSpecies(dog, createDog(dog)));
    addLaser(context);
  },
});
