export type * from './api';
export { heat } from './plugin';
