import { defineFigure, type Figure } from '@splodge/kernel';

const FIELDS = ['sort', 'design', 'x', 'y', 'z', 'angle', 'scale'] as const;

/** `sort` is its place among the sorts, `design` counts from 1, and `scale` falls as it is eaten. */
export const LUMP: Figure<(typeof FIELDS)[number]> = defineFigure('lumps.lump', FIELDS);
