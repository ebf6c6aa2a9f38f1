import { airView } from '@splodge/plugin-air/view';
import { antsView } from '@splodge/plugin-ants/view';
import { bitsView } from '@splodge/plugin-bits/view';
import { bodiesView } from '@splodge/plugin-bodies/view';
import { circuitsView } from '@splodge/plugin-circuits/view';
import { containersView } from '@splodge/plugin-containers/view';
import { creaturesView } from '@splodge/plugin-creatures/view';
import { cutOutsView } from '@splodge/plugin-cut-outs/view';
import { discoveriesView } from '@splodge/plugin-discoveries/view';
import { doodlesView } from '@splodge/plugin-doodles/view';
import { foldView } from '@splodge/plugin-fold/view';
import { handView } from '@splodge/plugin-hand/view';
import { heatView } from '@splodge/plugin-heat/view';
import { livingView } from '@splodge/plugin-living/view';
import { lumpsView } from '@splodge/plugin-lumps/view';
import { magnetsView } from '@splodge/plugin-magnets/view';
import { moppingView } from '@splodge/plugin-mopping/view';
import { oddmentsView } from '@splodge/plugin-oddments/view';
import { pagesView } from '@splodge/plugin-pages/view';
import { paintsView } from '@splodge/plugin-paints/view';
import { pantryView } from '@splodge/plugin-pantry/view';
import { paperView } from '@splodge/plugin-paper/view';
import { petsView } from '@splodge/plugin-pets/view';
import { pressesView } from '@splodge/plugin-presses/view';
import { rollingView } from '@splodge/plugin-rolling/view';
import { sensesView } from '@splodge/plugin-senses/view';
import { smellsView } from '@splodge/plugin-smells/view';
import { sticksView } from '@splodge/plugin-sticks/view';
import { stringsView } from '@splodge/plugin-strings/view';
import { sudsView } from '@splodge/plugin-suds/view';
import { tiltView } from '@splodge/plugin-tilt/view';
import { tippingView } from '@splodge/plugin-tipping/view';
import type { View } from '@splodge/view';

/** Every plugin's look and sound. */
export const views: readonly View[] = [
  petsView,
  antsView,
  oddmentsView,
  magnetsView,
  circuitsView,
  moppingView,
  sticksView,
  lumpsView,
  stringsView,
  bitsView,
  livingView,
  containersView,
  tippingView,
  heatView,
  tiltView,
  sensesView,
  smellsView,
  airView,
  sudsView,
  pantryView,
  paintsView,
  paperView,
  pagesView,
  pressesView,
  creaturesView,
  bodiesView,
  rollingView,
  handView,
  foldView,
  cutOutsView,
  doodlesView,
  discoveriesView,
];
