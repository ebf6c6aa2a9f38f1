import { defineFigure, type Figure } from '@splodge/kernel';

// biome-ignore format: where it is, how it stands, and its flame
const FIELDS = [
  'x', 'y', 'z', 'angle', 'length', 'owner',
  'isStanding', 'isSnapped', 'leanX', 'leanY',
  'isLit', 'windX', 'windY',
] as const;
export type Field = (typeof FIELDS)[number];

export function figureOf(sort: string): Figure<Field> {
  return defineFigure(`sticks.${sort}`, FIELDS);
}
