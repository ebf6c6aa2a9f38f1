import { defineFigure, type Figure } from '@splodge/kernel';
import type { LumpSort } from './sort';

const FIELDS = ['design', 'x', 'y', 'z', 'angle', 'scale', 'mould'] as const;

/** `design` counts from 1, `scale` falls as it is eaten, and `mould` is from 0 to 1. */
export function figureOf({ id }: LumpSort): Figure<(typeof FIELDS)[number]> {
  return defineFigure(`lumps.${id}`, FIELDS);
}
