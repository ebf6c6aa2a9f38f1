import type { Plugin } from '@splodge/kernel';
import type { View } from '@splodge/view';

/** A plugin that can be ticked. Nothing of it is downloaded until it is. */
export interface Offer {
  readonly id: string;
  /** The plugin's own `requires`, repeated so that the list can be shown without it. */
  readonly requires: string[];
  load(): Promise<Plugin>;
  loadView?(): Promise<View>;
}

export const offered: Offer[] = [
  {
    id: 'air',
    requires: [],
    load: async () => (await import('@splodge/plugin-air')).air,
    loadView: async () => (await import('@splodge/plugin-air/view')).airView,
  },
  {
    id: 'ants',
    requires: ['creatures', 'paper', 'paws', 'senses'],
    load: async () => (await import('@splodge/plugin-ants')).ants,
    loadView: async () => (await import('@splodge/plugin-ants/view')).antsView,
  },
  {
    id: 'bits',
    requires: [],
    load: async () => (await import('@splodge/plugin-bits')).bits,
    loadView: async () => (await import('@splodge/plugin-bits/view')).bitsView,
  },
  {
    id: 'bodies',
    requires: [],
    load: async () => (await import('@splodge/plugin-bodies')).bodies,
    loadView: async () => (await import('@splodge/plugin-bodies/view')).bodiesView,
  },
  {
    id: 'circuits',
    requires: ['bodies', 'paper'],
    load: async () => (await import('@splodge/plugin-circuits')).circuits,
    loadView: async () => (await import('@splodge/plugin-circuits/view')).circuitsView,
  },
  {
    id: 'containers',
    requires: ['bodies', 'paper', 'tipping'],
    load: async () => (await import('@splodge/plugin-containers')).containers,
    loadView: async () => (await import('@splodge/plugin-containers/view')).containersView,
  },
  {
    id: 'creatures',
    requires: ['senses'],
    load: async () => (await import('@splodge/plugin-creatures')).creatures,
    loadView: async () => (await import('@splodge/plugin-creatures/view')).creaturesView,
  },
  {
    id: 'discoveries',
    requires: [],
    load: async () => (await import('@splodge/plugin-discoveries')).discoveries,
    loadView: async () => (await import('@splodge/plugin-discoveries/view')).discoveriesView,
  },
  {
    id: 'cut-outs',
    requires: ['bodies', 'paper'],
    load: async () => (await import('@splodge/plugin-cut-outs')).cutOuts,
    loadView: async () => (await import('@splodge/plugin-cut-outs/view')).cutOutsView,
  },
  {
    id: 'doodles',
    requires: ['creatures', 'cut-outs', 'paper', 'paws'],
    load: async () => (await import('@splodge/plugin-doodles')).doodles,
    loadView: async () => (await import('@splodge/plugin-doodles/view')).doodlesView,
  },
  {
    id: 'fold',
    requires: ['paper'],
    load: async () => (await import('@splodge/plugin-fold')).fold,
    loadView: async () => (await import('@splodge/plugin-fold/view')).foldView,
  },
  {
    id: 'hand',
    requires: ['paper'],
    load: async () => (await import('@splodge/plugin-hand')).hand,
    loadView: async () => (await import('@splodge/plugin-hand/view')).handView,
  },
  {
    id: 'heat',
    requires: ['air', 'paper'],
    load: async () => (await import('@splodge/plugin-heat')).heat,
    loadView: async () => (await import('@splodge/plugin-heat/view')).heatView,
  },
  {
    id: 'living',
    requires: ['heat', 'paper'],
    load: async () => (await import('@splodge/plugin-living')).living,
    loadView: async () => (await import('@splodge/plugin-living/view')).livingView,
  },
  {
    id: 'lumps',
    requires: ['bodies', 'paper'],
    load: async () => (await import('@splodge/plugin-lumps')).lumps,
    loadView: async () => (await import('@splodge/plugin-lumps/view')).lumpsView,
  },
  {
    id: 'magnets',
    requires: ['bodies', 'paper'],
    load: async () => (await import('@splodge/plugin-magnets')).magnets,
    loadView: async () => (await import('@splodge/plugin-magnets/view')).magnetsView,
  },
  {
    id: 'mopping',
    requires: ['bodies', 'paper'],
    load: async () => (await import('@splodge/plugin-mopping')).mopping,
    loadView: async () => (await import('@splodge/plugin-mopping/view')).moppingView,
  },
  {
    id: 'oddments',
    requires: ['bodies'],
    load: async () => (await import('@splodge/plugin-oddments')).oddments,
    loadView: async () => (await import('@splodge/plugin-oddments/view')).oddmentsView,
  },
  {
    id: 'pages',
    requires: ['paper'],
    load: async () => (await import('@splodge/plugin-pages')).pages,
    loadView: async () => (await import('@splodge/plugin-pages/view')).pagesView,
  },
  {
    id: 'paints',
    requires: ['paper'],
    load: async () => (await import('@splodge/plugin-paints')).paints,
    loadView: async () => (await import('@splodge/plugin-paints/view')).paintsView,
  },
  {
    id: 'pantry',
    requires: ['paper'],
    load: async () => (await import('@splodge/plugin-pantry')).pantry,
    loadView: async () => (await import('@splodge/plugin-pantry/view')).pantryView,
  },
  {
    id: 'paper',
    requires: [],
    load: async () => (await import('@splodge/plugin-paper')).paper,
    loadView: async () => (await import('@splodge/plugin-paper/view')).paperView,
  },
  {
    id: 'paws',
    requires: ['paper'],
    load: async () => (await import('@splodge/plugin-paws')).paws,
  },
  {
    id: 'pets',
    requires: ['creatures', 'paper', 'paws', 'senses'],
    load: async () => (await import('@splodge/plugin-pets')).pets,
    loadView: async () => (await import('@splodge/plugin-pets/view')).petsView,
  },
  {
    id: 'presses',
    requires: [],
    load: async () => (await import('@splodge/plugin-presses')).presses,
    loadView: async () => (await import('@splodge/plugin-presses/view')).pressesView,
  },
  {
    id: 'rolling',
    requires: ['bodies', 'paper'],
    load: async () => (await import('@splodge/plugin-rolling')).rolling,
    loadView: async () => (await import('@splodge/plugin-rolling/view')).rollingView,
  },
  {
    id: 'senses',
    requires: [],
    load: async () => (await import('@splodge/plugin-senses')).senses,
    loadView: async () => (await import('@splodge/plugin-senses/view')).sensesView,
  },
  {
    id: 'smells',
    requires: ['air', 'paper'],
    load: async () => (await import('@splodge/plugin-smells')).smells,
    loadView: async () => (await import('@splodge/plugin-smells/view')).smellsView,
  },
  {
    id: 'sticks',
    requires: ['air', 'bodies', 'heat', 'paper'],
    load: async () => (await import('@splodge/plugin-sticks')).sticks,
    loadView: async () => (await import('@splodge/plugin-sticks/view')).sticksView,
  },
  {
    id: 'strings',
    requires: ['paper'],
    load: async () => (await import('@splodge/plugin-strings')).strings,
    loadView: async () => (await import('@splodge/plugin-strings/view')).stringsView,
  },
  {
    id: 'suds',
    requires: ['paper'],
    load: async () => (await import('@splodge/plugin-suds')).suds,
    loadView: async () => (await import('@splodge/plugin-suds/view')).sudsView,
  },
  {
    id: 'tilt',
    requires: [],
    load: async () => (await import('@splodge/plugin-tilt')).tilt,
    loadView: async () => (await import('@splodge/plugin-tilt/view')).tiltView,
  },
  {
    id: 'tipping',
    requires: ['bodies'],
    load: async () => (await import('@splodge/plugin-tipping')).tipping,
    loadView: async () => (await import('@splodge/plugin-tipping/view')).tippingView,
  },
];
