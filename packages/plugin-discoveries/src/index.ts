import { definePlugin, fromPackage } from '@splodge/kernel';
import manifest from '../package.json';
import { Lookout } from './lookout';
import { watchAnts } from './signs/ants';
import { watchAppetites } from './signs/appetites';
import { watchBumps } from './signs/bumps';
import { watchDraughts } from './signs/draughts';
import { watchExperiments } from './signs/experiments';
import { watchFrights } from './signs/frights';
import { watchKitchen } from './signs/kitchen';
import { watchMixing } from './signs/mixing';
import { watchOddments } from './signs/oddments';
import { watchPets } from './signs/pets';
import { watchTracks } from './signs/tracks';
import { createState } from './state';

export interface Discoveries {
  /** The ids of the cards that it watches for. */
  readonly cards: readonly string[];
}

const WATCHERS = [
  watchAnts,
  watchAppetites,
  watchBumps,
  watchDraughts,
  watchExperiments,
  watchFrights,
  watchKitchen,
  watchMixing,
  watchOddments,
  watchPets,
  watchTracks,
];

/** The one plugin that names pairs of things. It only observes, and nothing may depend on it. */
export const discoveries = definePlugin({
  id: 'discoveries',
  ...fromPackage(manifest),
  state: createState,

  setup(context): Discoveries {
    const lookout = new Lookout(context);
    for (const watch of WATCHERS) watch(lookout);
    return { cards: [...lookout.cards] };
  },
});
