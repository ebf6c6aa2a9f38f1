import { defineFigure } from '@splodge/kernel';

/** The numbers that the view is sent for each star. */
export const STAR = defineFigure('my-plugin-star', ['x', 'y', 'angle']);
