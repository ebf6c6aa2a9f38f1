import { defineFigure } from '@splodge/kernel';

const FIELDS = ['x', 'y', 'z', 'radius', 'angle', 'tumble', 'luck', 'glue'] as const;

export const FIGURES = {
  confetti: defineFigure('bits.confetti', FIELDS),
  sticker: defineFigure('bits.sticker', FIELDS),
};

/** A sticker that was chosen. `picture` is its place in `SHEET`, and `colour` is 0xrrggbb, or −1 for none. */
export const CHOSEN = defineFigure('bits.chosen', [...FIELDS, 'picture', 'colour']);

/** The bands in which a thing that carries a sticker may be drawn. */
export const CARRIERS = ['flat', 'things', 'animals'] as const;

/** A sticker on something. `picture` is −1 if it was not chosen, and `band` is a place in `CARRIERS`. */
export const CARRIED = defineFigure('bits.carried', [...CHOSEN.fields, 'width', 'band']);

/** The id of the picture that says where stickers have been painted over. */
export const OVERPAINT = 'bits.overpaint';
