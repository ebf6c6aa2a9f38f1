import { defineFigure } from '@splodge/kernel';

export const FIGURE = defineFigure('ladybird', ['x', 'y', 'z', 'angle', 'walked', 'spots']);
