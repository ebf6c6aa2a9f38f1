export { containers } from './plugin';
