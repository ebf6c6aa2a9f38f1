export type * from './api';
export type * from './events';
export { heat } from './plugin';
