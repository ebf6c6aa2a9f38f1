import { defineFigure, type Figure } from '@splodge/kernel';

/** `shut` runs from 0 for flat to 1 for folded. `colour` is the back of the sheet, as 0xrrggbb. */
export const FLAP: Figure<'shut' | 'colour'> = defineFigure('fold-flap', ['shut', 'colour']);
