export type { CutOuts, Cutting } from './api';
export type { Piece } from './atlas';
export type * from './events';
export { MARGIN, TEXELS_PER_CELL } from './figures';
export { type CutOut, type Lie, Placing, type Rider } from './lying';
export { cutOuts } from './plugin';
export { createStencil, type Stencil } from './stencil';
