export type * from './events';
export { type Ants, ants } from './plugin';
