export type * from './events';
export { type Tilt, tilt } from './plugin';
export { createTiltReader } from './readings';
export { learn as learnRestPose } from './rest-pose';
