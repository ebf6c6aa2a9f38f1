export type * from './events';
export { pets } from './plugin';
