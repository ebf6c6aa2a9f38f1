import type { Signals } from '@splodge/kernel';
import type { Dice } from '@splodge/math';
import type { Creatures } from '@splodge/plugin-creatures';
import type { Smells } from '@splodge/plugin-smells';
import type { Crowd } from './crowd';
import type { Ground } from './ground';
import type { Larder } from './larder';
import type { Legs } from './legs';
import type { Scent } from './scent';
import type { Steering } from './steering';

/** All that the ants of one page work with. */
export interface Habitat {
  readonly dice: Dice;
  readonly creatures: Creatures;
  readonly smells: Smells | undefined;
  readonly ground: Ground;
  readonly scent: Scent;
  readonly larder: Larder;
  readonly crowd: Crowd;
  readonly legs: Legs;
  readonly steering: Steering;
  readonly emit: Signals['emit'];
  /** It is silent while a skip plays the ants forward. */
  sound: Signals['sound'];
}
