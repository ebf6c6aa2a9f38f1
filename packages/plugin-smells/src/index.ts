export type * from './api';
export { smells } from './plugin';
