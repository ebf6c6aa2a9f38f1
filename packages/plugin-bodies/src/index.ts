export type { Bodies, Body, BodyKind, Bond, Build, Bump, Shape } from './body';
export { isFixed } from './body';
export { ChangeWatch } from './change-watch';
export type * from './events';
export { footUnder } from './foot';
export { bodies } from './plugin';
export { SUBSTANCES, type Substance } from './substances';
export { createTouch, measure, type Touch } from './touch';
