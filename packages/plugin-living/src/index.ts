export type * from './events';
export { type Living, living } from './plugin';
