import type { Plugin } from '@splodge/kernel';
import { air } from '@splodge/plugin-air';
import { bodies } from '@splodge/plugin-bodies';
import { creatures } from '@splodge/plugin-creatures';
import { hand } from '@splodge/plugin-hand';
import { paints } from '@splodge/plugin-paints';
import { pantry } from '@splodge/plugin-pantry';
import { paper } from '@splodge/plugin-paper';
import { presses } from '@splodge/plugin-presses';
import { rolling } from '@splodge/plugin-rolling';
import { senses } from '@splodge/plugin-senses';
import { smells } from '@splodge/plugin-smells';
import { suds } from '@splodge/plugin-suds';
import { tilt } from '@splodge/plugin-tilt';

/** Every plugin. Their order here plays no part. */
export const plugins: readonly Plugin[] = [
  smells,
  tilt,
  air,
  suds,
  pantry,
  paints,
  paper,
  senses,
  presses,
  creatures,
  bodies,
  rolling,
  hand,
];
