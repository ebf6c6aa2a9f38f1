import { defineFigure, type Figure } from '@splodge/kernel';

/**
 * `sort` is a place in the table of vessels. `colour` is 0xrrggbb and `cover` how opaque the drink is.
 * `head` is its foam as a share of its capacity, and `jet` the speed of its spray. `fizzing`,
 * `frothing`, `pouring` and `pressure` run from 0 to 1.
 */
// biome-ignore format: one row for each part of the record
const FIELDS = [
  'sort', 'seed', 'x', 'y', 'z', 'lean', 'heading', 'twist', 'rattle',
  'fill', 'colour', 'cover', 'temperature',
  'head', 'fizzing', 'frothing', 'jet', 'pouring', 'sealed', 'pressure',
] as const;
export type ContainerField = (typeof FIELDS)[number];
export const CONTAINER: Figure<ContainerField> = defineFigure('containers.container', FIELDS);

export const LID: Figure<'x' | 'y' | 'z' | 'angle'> = defineFigure('containers.lid', [
  'x',
  'y',
  'z',
  'angle',
]);

/** °C from which a drink steams, and at which it steams hardest. */
export const STEAMS = [42, 65] as const;
