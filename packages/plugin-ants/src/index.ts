export { type Ants, ants } from './plugin';
