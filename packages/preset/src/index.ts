import type { Plugin } from '@splodge/kernel';
import { air } from '@splodge/plugin-air';
import { ants } from '@splodge/plugin-ants';
import { bits } from '@splodge/plugin-bits';
import { bodies } from '@splodge/plugin-bodies';
import { circuits } from '@splodge/plugin-circuits';
import { containers } from '@splodge/plugin-containers';
import { creatures } from '@splodge/plugin-creatures';
import { cutOuts } from '@splodge/plugin-cut-outs';
import { discoveries } from '@splodge/plugin-discoveries';
import { doodles } from '@splodge/plugin-doodles';
import { fold } from '@splodge/plugin-fold';
import { hand } from '@splodge/plugin-hand';
import { heat } from '@splodge/plugin-heat';
import { living } from '@splodge/plugin-living';
import { lumps } from '@splodge/plugin-lumps';
import { magnets } from '@splodge/plugin-magnets';
import { mopping } from '@splodge/plugin-mopping';
import { oddments } from '@splodge/plugin-oddments';
import { pages } from '@splodge/plugin-pages';
import { paints } from '@splodge/plugin-paints';
import { pantry } from '@splodge/plugin-pantry';
import { paper } from '@splodge/plugin-paper';
import { paws } from '@splodge/plugin-paws';
import { pets } from '@splodge/plugin-pets';
import { presses } from '@splodge/plugin-presses';
import { rolling } from '@splodge/plugin-rolling';
import { senses } from '@splodge/plugin-senses';
import { smells } from '@splodge/plugin-smells';
import { sticks } from '@splodge/plugin-sticks';
import { strings } from '@splodge/plugin-strings';
import { suds } from '@splodge/plugin-suds';
import { tilt } from '@splodge/plugin-tilt';
import { tipping } from '@splodge/plugin-tipping';

/** Every plugin. Their order here plays no part. */
export const plugins: readonly Plugin[] = [
  pets,
  ants,
  paws,
  oddments,
  magnets,
  circuits,
  mopping,
  sticks,
  lumps,
  strings,
  bits,
  living,
  containers,
  tipping,
  heat,
  smells,
  tilt,
  air,
  suds,
  pantry,
  paints,
  pages,
  paper,
  senses,
  presses,
  creatures,
  bodies,
  rolling,
  hand,
  fold,
  cutOuts,
  doodles,
  discoveries,
];
