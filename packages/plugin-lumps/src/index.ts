export type { Lumps, Morsel } from './api';
export { lumps } from './plugin';
