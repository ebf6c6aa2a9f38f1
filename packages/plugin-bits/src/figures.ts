import { defineFigure } from '@splodge/kernel';

const FIELDS = ['x', 'y', 'z', 'radius', 'angle', 'tumble', 'luck', 'glue'] as const;

export const FIGURES = {
  confetti: defineFigure('bits.confetti', FIELDS),
  sticker: defineFigure('bits.sticker', FIELDS),
};

/** A sticker that was chosen. `picture` is its place in `SHEET`, and `colour` is 0xrrggbb, or −1 for none. */
export const CHOSEN = defineFigure('bits.chosen', [...FIELDS, 'picture', 'colour']);

/** The id of the picture that says where stickers have been painted over. */
export const OVERPAINT = 'bits.overpaint';
