export type * from './events';
export { doodles } from './plugin';
export { MOST_AWAKE } from './troupe';
