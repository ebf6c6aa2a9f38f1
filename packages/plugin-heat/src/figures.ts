import { defineFigure, type Figure } from '@splodge/kernel';

/** Every tongue of flame, in its extras: x, y, strength, and the wind's x and y. */
export const FLAMES: Figure<never> = defineFigure('heat.flames', []);
export const TONGUE_SIZE = 5;

/** `ambient` is °C above the room. `shut` runs from 0 to 1 while the page is shut in, and is 1 after. */
export const CHAMBER: Figure<'ambient' | 'shut'> = defineFigure('heat.chamber', [
  'ambient',
  'shut',
]);

export const PICTURES = { gases: 'heat.gases', embers: 'heat.embers' } as const;
/** The amount of a gas that fills a byte of its picture. */
export const THICKEST = 2;
