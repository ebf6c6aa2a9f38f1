export type { Lumps, Morsel } from './api';
export type * from './events';
export { lumps } from './plugin';
