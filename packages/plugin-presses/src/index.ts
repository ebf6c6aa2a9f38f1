export { presses } from './plugin';
