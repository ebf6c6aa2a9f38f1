import { bodies } from '@splodge/plugin-bodies';
import { paper } from '@splodge/plugin-paper';
import { openPage } from '@splodge/testkit';
import { rolling } from '../src';

export const open = (...more) => openPage([paper, bodies, rolling, ...more]);

/** Kilograms, radius and bounciness. */
export const BALLS = [
  ['football', 0.43, 18, 0.7],
  ['beach-ball', 0.1, 22, 0.6],
  ['tennis-ball', 0.058, 7, 0.75],
  ['bouncy-ball', 0.02, 5, 0.85],
  ['marble', 0.005, 3.2, 0.9],
] as const;

export const RED = { colour: '#e8433f' };

/** The goop that is not on the paper. */
export const carried = (page) => page.ledger.goop.present - page.look().paper.goop;
