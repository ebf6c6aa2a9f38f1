export type { Lumps, Morsel } from './api';
export type * from './events';
export { PULP, STEWS } from './materials';
export type { Relief } from './mould';
export { curveThrough, type Outline, oval, type Point, tablet } from './outline';
export { lumps } from './plugin';
export type { Flesh, LumpSort } from './sort';
