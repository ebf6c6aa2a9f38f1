export type { Bodies, Body, BodyKind, Build, Bump } from './body';
export { bodies } from './plugin';
