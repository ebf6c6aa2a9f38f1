export type * from './events';
export { living } from './plugin';
