export type * from './events';
export { rolling } from './plugin';
