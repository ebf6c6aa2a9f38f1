export { pets } from './plugin';
