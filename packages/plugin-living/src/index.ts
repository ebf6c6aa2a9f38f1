export { living } from './plugin';
