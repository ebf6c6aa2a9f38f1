import { defineFigure, type Figure } from '@splodge/kernel';

// biome-ignore format: where it is, how it moves, what it is doing (0 or 1), and its crumb
const ANT_FIELDS = [
  'x', 'y', 'angle', 'seed', 'alpha',
  'walked', 'turning',
  'feeling', 'biting', 'startled',
  'laden', 'crumb',
] as const;
export type AntField = (typeof ANT_FIELDS)[number];
export const ANT_FIGURE: Figure<AntField> = defineFigure('ant', ANT_FIELDS);

/** The spot that ants have been called to, `age` seconds ago. */
export const CALL_FIGURE: Figure<'x' | 'y' | 'age'> = defineFigure('ant-call', ['x', 'y', 'age']);
