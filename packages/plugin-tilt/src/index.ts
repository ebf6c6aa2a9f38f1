export { type Tilt, tilt } from './plugin';
export { createTiltReader } from './readings';
