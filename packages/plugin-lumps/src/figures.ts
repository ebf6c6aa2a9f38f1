import { defineFigure, type Figure } from '@splodge/kernel';
import type { LumpSort } from './sort';

const FIELDS = ['design', 'x', 'y', 'z', 'angle', 'scale'] as const;

/** `design` counts from 1, and `scale` falls as it is eaten. */
export function figureOf({ id }: LumpSort): Figure<(typeof FIELDS)[number]> {
  return defineFigure(`lumps.${id}`, FIELDS);
}
