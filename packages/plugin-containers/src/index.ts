export type * from './events';
export { containers } from './plugin';
