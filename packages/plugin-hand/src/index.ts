export type * from './events';
export { hand } from './plugin';
