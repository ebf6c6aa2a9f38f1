import { defineFigure } from '@splodge/kernel';

const FIELDS = ['x', 'y', 'z', 'radius', 'angle', 'tumble', 'luck', 'glue'] as const;

export const FIGURES = {
  confetti: defineFigure('bits.confetti', FIELDS),
  sticker: defineFigure('bits.sticker', FIELDS),
};
