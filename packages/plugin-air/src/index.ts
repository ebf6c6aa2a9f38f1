export type * from './api';
export { air } from './plugin';
