export type { Bodies, Body, BodyKind, Build, Bump } from './body';
export { footUnder } from './foot';
export { bodies } from './plugin';
