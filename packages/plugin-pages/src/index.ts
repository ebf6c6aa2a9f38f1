export type { Drawing, Pages } from './api';
export { pages } from './plugin';
