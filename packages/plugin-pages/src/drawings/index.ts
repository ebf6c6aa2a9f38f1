import type { Drawing } from '../api';
import { ANIMALS } from './animals';
import { SETTINGS } from './settings';
import { THINGS } from './things';

export const DRAWINGS: readonly Drawing[] = [...ANIMALS, ...THINGS, ...SETTINGS];
